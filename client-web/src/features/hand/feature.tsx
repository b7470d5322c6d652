import type { Feature } from "@/shell/feature";
import { holdsHand } from "@/store/game";
import { Hand } from "./Hand";

export const feature: Feature = {
  characterTabs: [{ id: "hand", title: "Hand", order: 10, when: holdsHand, component: Hand }],
};
