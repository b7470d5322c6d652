import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { playsMagic, playsWithHands } from "@/store/game";
import { isDm } from "@/store/view";
import { ArcanaReminder } from "./ArcanaReminder";

const CastingSettings = lazy(async () => (await import("./MagicSettings")).CastingSettings);
const HandSettings = lazy(async () => (await import("./MagicSettings")).HandSettings);

export const feature: Feature = {
  slots: {
    settings: [
      { component: CastingSettings, order: 10, when: playsMagic },
      { component: HandSettings, order: 12, when: playsWithHands },
    ],
    "table.decks": [{ component: ArcanaReminder, order: 0, when: () => isDm() && playsWithHands() }],
  },
};
