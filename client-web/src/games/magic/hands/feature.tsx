import { noRefill } from "@/games/magic/rests/Refill";
import type { Character } from "@/protocol";
import type { Feature } from "@/shell/feature";
import { forDm } from "@/shell/lazy";
import { dealsHands, holdsHand, mustAnswer, playsWithHands } from "@/store/game";
import { view } from "@/store/view";
import { Decks } from "./Decks";
import { Hand } from "./Hand";
import { owedADeal } from "./owed";

const DealsOwed = forDm(async () => (await import("./DealsOwed")).DealsOwed);
const NewAdventure = forDm(async () => (await import("./NewAdventure")).NewAdventure);
const Repairs = forDm(async () => (await import("./Repairs")).Repairs);

const waiting = (character: Character) =>
  mustAnswer(character, "hand") || (view.rest !== null && !noRefill(character));

const tab = { id: "hand", order: 10, waiting, component: Hand };

export const feature: Feature = {
  characterTabs: [
    { ...tab, title: "Hand", when: (character) => holdsHand(character) && dealsHands() },
    { ...tab, title: "Cast", when: (character) => holdsHand(character) && !dealsHands() },
  ],
  waits: () => owedADeal().map(({ id, name }) => ({ id, text: `Deal ${name} in`, onStage: true })),
  slots: {
    stage: [{ component: DealsOwed, order: 90, when: () => owedADeal().length > 0 }],
    "party.repairs": [{ component: Repairs, when: playsWithHands }],
    "table.decks": [{ component: Decks, order: 10, when: dealsHands }],
    "table.moves": [{ component: NewAdventure, order: 80, when: playsWithHands }],
  },
  topics: [{ topic: "cards", label: "Cards", order: 30, when: dealsHands }],
};
