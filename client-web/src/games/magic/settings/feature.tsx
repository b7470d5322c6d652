import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { playsMagic } from "@/store/game";

const MagicSettings = lazy(async () => (await import("./MagicSettings")).MagicSettings);

export const feature: Feature = {
  slots: { settings: [{ component: MagicSettings, order: 10, when: playsMagic }] },
};
