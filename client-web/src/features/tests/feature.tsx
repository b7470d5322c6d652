import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { view } from "@/store/view";
import { Decks } from "./Decks";
import { CharacterActions, TableActions } from "./dm/Actions";
import { Scores, Status } from "./glances";
import { Line } from "./Line";
import { Prompt } from "./Prompt";
import { RollScores } from "./RollScores";
import { Shuffle } from "./Shuffle";
import { Stage } from "./Stage";
import { TestsTab } from "./TestsTab";
import { drawsFromTestDeck, playsTests, waitsForMe } from "./trials";

const RulesSection = lazy(async () => (await import("./RulesSection")).RulesSection);
const Settings = lazy(async () => (await import("./dm/Settings")).Settings);

export const feature: Feature = {
  characterTabs: [{ id: "tests", title: "Tests", order: 20, when: playsTests, component: TestsTab }],
  slots: {
    overlay: [{ component: Shuffle }],
    "bar.status": [{ component: Status, order: 20, when: playsTests }],
    "character.prompt": [{ component: Prompt, order: 60, when: drawsFromTestDeck }],
    "character.scores": [{ component: RollScores }],
    stage: [{ component: Stage, order: 60, when: drawsFromTestDeck }],
    "party.member": [{ component: Scores, order: 10, when: playsTests }],
    "party.actions": [{ component: CharacterActions, when: playsTests }],
    "table.decks": [{ component: Decks, order: 60, when: drawsFromTestDeck }],
    "table.actions": [{ component: TableActions, order: 40, when: playsTests }],
    settings: [{ component: Settings, order: 40 }],
    rules: [{ component: RulesSection, order: 60, when: drawsFromTestDeck }],
  },
  lines: { "test.resolved": Line },
  waiting: () => playsTests() && view.trials.some(waitsForMe),
};
