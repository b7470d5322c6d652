import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { playsMagic } from "@/store/game";

const Estate = lazy(async () => (await import("./Estate")).Estate);

export const feature: Feature = { slots: { "departed.sheet": [{ component: Estate, when: playsMagic }] } };
