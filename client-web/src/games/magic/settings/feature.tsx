import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { playsMagic, playsWithHands } from "@/store/game";
import { isDm } from "@/store/view";
import { ArcanaReminder } from "./ArcanaReminder";

const MagicSettings = lazy(async () => (await import("./MagicSettings")).MagicSettings);

export const feature: Feature = {
  slots: {
    settings: [{ component: MagicSettings, order: 10, when: playsMagic }],
    "table.decks": [{ component: ArcanaReminder, order: 0, when: () => isDm() && playsWithHands() }],
  },
};
