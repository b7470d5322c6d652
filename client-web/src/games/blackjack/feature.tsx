import type { Feature } from "@/shell/feature";
import { forDm, lazy } from "@/shell/lazy";
import { view } from "@/store/view";
import { OmenLine } from "./oracle/Omen";
import { Decks } from "./play/Decks";
import { Scores, Status } from "./play/glances";
import { Line } from "./play/Line";
import { Prompt } from "./play/Prompt";
import { RollScores } from "./play/RollScores";
import { Shuffle } from "./play/Shuffle";
import { resultsToClear, Stage } from "./play/Stage";
import { TestsTab } from "./play/TestsTab";
import { sendDraw } from "./real/sendDraw";
import { telling } from "./terms/telling";
import { drawsFromTestDeck, isAwaited, isOpenCall, isOwn, playsTests, waitsForMe } from "./terms/trials";
import { TriggersButton } from "./triggers/TriggersButton";

const CallTest = forDm(async () => (await import("./dm/Actions")).CallTest);
const Contest = forDm(async () => (await import("./dm/Actions")).Contest);
const AskOracle = forDm(async () => (await import("./dm/Actions")).AskOracle);
const NpcTest = forDm(async () => (await import("./dm/Actions")).NpcTest);

const RulesSection = lazy(async () => (await import("./rules/RulesSection")).RulesSection);
const Settings = lazy(async () => (await import("./dm/Settings")).Settings);
const TestsSetting = lazy(async () => (await import("./dm/Settings")).TestsSetting);

export const feature: Feature = {
  characterTabs: [{ id: "tests", title: "Tests", order: 20, when: playsTests, component: TestsTab }],
  slots: {
    overlay: [{ component: Shuffle, order: 60 }],
    "bar.status": [{ component: Status, order: 20, when: playsTests }],
    "character.prompt": [{ component: Prompt, order: 60, when: drawsFromTestDeck }],
    "character.scores": [{ component: RollScores }],
    stage: [{ component: Stage, order: 60, when: drawsFromTestDeck }],
    "party.member": [{ component: Scores, order: 10, when: playsTests }],
    "party.actions": [
      { component: CallTest, order: 60, when: playsTests },
      { component: TriggersButton, order: 61, when: playsTests },
    ],
    "table.decks": [{ component: Decks, order: 60, when: drawsFromTestDeck }],
    "table.moves": [
      { component: CallTest, order: 10, when: playsTests },
      { component: Contest, order: 40, when: playsTests },
      { component: NpcTest, order: 45, when: playsTests },
      { component: AskOracle, order: 46, when: playsTests },
    ],
    "settings.games": [{ component: TestsSetting }],
    settings: [{ component: Settings, order: 40 }],
    rules: [{ component: RulesSection, order: 60, when: drawsFromTestDeck }],
  },
  lines: { "test.resolved": Line, "oracle.drawn": OmenLine },
  controlsKept: resultsToClear,
  inPlay: () => playsTests() && view.trials.some(isOpenCall),
  waits: () =>
    (playsTests() ? view.trials.filter(waitsForMe) : []).map(({ id, sides }) => ({
      id,
      text: "A test: draw your card",
      character: sides.find((side) => isAwaited(side) && isOwn(side.terms))?.terms.character,
      onStage: true,
    })),
  tellings: [telling],
  topics: [{ topic: "tests", label: "Tests", order: 50, when: playsTests }],
  lessons: [
    {
      order: 60,
      side: "player",
      text: "Cards can stand in for dice, too. Open the Tests tab, pick an attribute and draw: at or under your score succeeds.",
      done: ({ type }) => type === "test.resolved",
    },
  ],
  sendDraw,
  beginsPlay: ["test.called", "test.resolved", "oracle.drawn"],
};
