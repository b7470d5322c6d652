import { asSeat } from "@/net/address";
import type { Feature } from "@/shell/feature";
import { forDm, lazy } from "@/shell/lazy";

const Watch = forDm(async () => (await import("./Watch")).Watch);
const Section = lazy(async () => (await import("./Section")).Section);

export const feature: Feature = {
  slots: {
    overlay: [{ component: Watch, when: () => asSeat === null }],
    settings: [{ component: Section, order: 85 }],
  },
};
