import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";

const CardSettings = lazy(async () => (await import("./CardSettings")).CardSettings);

export const feature: Feature = {
  slots: { settings: [{ component: CardSettings, order: 80 }] },
};
