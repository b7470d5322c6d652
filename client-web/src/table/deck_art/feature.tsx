import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";

const OwnDeck = lazy(async () => (await import("./OwnDeck")).OwnDeck);

export const feature: Feature = {
  slots: { settings: [{ component: OwnDeck, order: 80 }] },
};
