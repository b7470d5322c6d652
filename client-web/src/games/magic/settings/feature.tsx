import type { Feature } from "@/shell/feature";
import { forDm, lazy } from "@/shell/lazy";
import { playsMagic, playsWithHands } from "@/store/game";

const ArcanaReminder = forDm(async () => (await import("./ArcanaReminder")).ArcanaReminder);
const CastingSettings = lazy(async () => (await import("./MagicSettings")).CastingSettings);
const HandSettings = lazy(async () => (await import("./MagicSettings")).HandSettings);

export const feature: Feature = {
  slots: {
    settings: [
      { component: CastingSettings, order: 10, when: playsMagic },
      { component: HandSettings, order: 12, when: playsWithHands },
    ],
    "table.decks": [{ component: ArcanaReminder, order: 0, when: playsWithHands }],
  },
};
