import type { Feature } from "@/shell/feature";
import { forDm } from "@/shell/lazy";
import { view } from "@/store/view";
import { lineOf } from "@/ui/words";
import { Battle, TurnHead, turnInWords } from "./Battle";
import { hasBattle, isMyPrompt, isMyTurn, usesFights } from "./fighters";
import { MemberStanding, OwnEffects, OwnPrompts, OwnTurn, SheetNumbers } from "./OwnFight";
import { Prompts } from "./Prompts";

const BeginFight = forDm(async () => (await import("./DmMoves")).BeginFight);

const isFighting = () => view.fight !== null;

export const feature: Feature = {
  slots: {
    "table.moves": [{ component: BeginFight, order: 20, when: () => !hasBattle() }],
    stage: [
      { component: TurnHead, order: 4, when: isFighting },
      { component: () => <Prompts prompts={view.prompts} />, order: 5 },
      { component: Battle, order: 80, when: hasBattle },
    ],
    "bar.status": [{ component: () => <span>{turnInWords()}</span>, order: 80, when: isFighting }],
    "character.prompt": [
      { component: OwnPrompts, order: 4 },
      { component: OwnTurn, order: 5, when: isFighting },
      { component: OwnEffects, order: 80 },
    ],
    "character.sheet": [{ component: SheetNumbers, when: usesFights }],
    "party.member": [{ component: MemberStanding, order: 5 }],
  },
  inPlay: () => hasBattle() || view.prompts.length > 0,
  waiting: () => isMyTurn() || view.prompts.some(isMyPrompt),
  tellings: [
    {
      order: 30,
      types: ["fighter.fell", "foes.fell"],
      tell: (events) =>
        lineOf(
          "Struck down",
          events.map(({ text }) => text.replace(/ (is|are) down\.$/, "")),
        ),
    },
  ],
  topics: [{ topic: "fight", label: "Fights", order: 45, when: usesFights }],
  beginsPlay: ["fight.began", "turn.began"],
};
