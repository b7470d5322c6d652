import type { Feature } from "@/shell/feature";
import { forDm } from "@/shell/lazy";
import { isDm, view } from "@/store/view";
import { lineOf } from "@/ui/words";
import { Battle, TurnHead } from "./Battle";
import { acting, hasBattle, isMyPrompt, isMyTurn, usesFights } from "./fighters";
import {
  EndMyTurn,
  JoinFight,
  MemberStanding,
  OwnEffects,
  OwnPrompts,
  SheetNumbers,
  Toasts,
  TurnStatus,
} from "./OwnFight";
import { Prompts } from "./Prompts";

const BeginFight = forDm(async () => (await import("./DmMoves")).BeginFight);
const BattleMoves = forDm(async () => (await import("./DmMoves")).BattleMoves);

const isFighting = () => view.fight !== null;

export const feature: Feature = {
  slots: {
    "table.moves": [
      { component: BeginFight, order: 20, when: () => !hasBattle() },
      { component: BattleMoves, order: 5, when: hasBattle },
    ],
    overlay: [{ component: Toasts, when: () => !isDm() }],
    stage: [
      { component: TurnHead, order: 4, when: isFighting },
      { component: () => <Prompts prompts={view.prompts} />, order: 5 },
      { component: Battle, order: 80, when: hasBattle },
    ],
    "bar.status": [{ component: TurnStatus, order: 80, when: isFighting }],
    "bar.action": [{ component: EndMyTurn, when: () => !isDm() && isMyTurn() }],
    "character.prompt": [
      { component: OwnPrompts, order: 4 },
      { component: JoinFight, order: 5, when: isFighting },
      { component: OwnEffects, order: 80 },
    ],
    "character.sheet": [{ component: SheetNumbers, when: usesFights }],
    "party.member": [{ component: MemberStanding, order: 5 }],
  },
  inPlay: () => hasBattle() || view.prompts.length > 0,
  waits() {
    const saves = view.prompts
      .filter(isMyPrompt)
      .map(({ id, target }) => ({ id, text: "Make your save", character: target, onStage: true }));
    const character = acting()?.id;
    const turn = { id: `${view.fight?.round}/${character}`, text: "Your turn", character, onStage: true };
    return isMyTurn() ? [...saves, { ...turn, order: 90 }] : saves;
  },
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
