import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { playsWithHands } from "@/store/game";
import { hasHouseRules } from "./chosen";

const HouseRules = lazy(async () => (await import("./HouseRules")).HouseRules);
const HouseSettings = lazy(async () => (await import("./HouseSettings")).HouseSettings);

export const feature: Feature = {
  slots: {
    settings: [{ component: HouseSettings, order: 11, when: playsWithHands }],
    rules: [{ component: HouseRules, order: 11, when: () => playsWithHands() && hasHouseRules() }],
  },
};
