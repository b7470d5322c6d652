import { noRefill } from "@/features/rest/Refill";
import type { Character } from "@/protocol";
import type { Feature } from "@/shell/feature";
import { holdsHand, mustAnswer } from "@/store/game";
import { view } from "@/store/view";
import { Hand } from "./Hand";

const waiting = (character: Character) =>
  mustAnswer(character, "hand") || (view.rest !== null && !noRefill(character));

export const feature: Feature = {
  characterTabs: [{ id: "hand", title: "Hand", order: 10, when: holdsHand, waiting, component: Hand }],
};
