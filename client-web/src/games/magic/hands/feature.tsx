import { noRefill } from "@/games/magic/rests/Refill";
import type { Character } from "@/protocol";
import type { Feature } from "@/shell/feature";
import { holdsHand, mustAnswer, playsWithHands } from "@/store/game";
import { view } from "@/store/view";
import { DealsOwed, owedADeal } from "./DealsOwed";
import { Decks } from "./Decks";
import { Hand } from "./Hand";
import { NewAdventure } from "./NewAdventure";
import { Repairs } from "./Repairs";

const waiting = (character: Character) =>
  mustAnswer(character, "hand") || (view.rest !== null && !noRefill(character));

export const feature: Feature = {
  characterTabs: [{ id: "hand", title: "Hand", order: 10, when: holdsHand, waiting, component: Hand }],
  waiting: () => owedADeal().length > 0,
  slots: {
    stage: [{ component: DealsOwed, order: 90, when: () => owedADeal().length > 0 }],
    "party.repairs": [{ component: Repairs, when: playsWithHands }],
    "table.decks": [{ component: Decks, order: 10, when: playsWithHands }],
    "table.actions": [{ component: NewAdventure, order: 80, when: playsWithHands }],
  },
  topics: [{ topic: "cards", label: "Cards", order: 30, when: playsWithHands }],
};
