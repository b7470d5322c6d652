import { asSeat } from "@/net/address";
import type { Feature } from "@/shell/feature";
import { forDm, lazy } from "@/shell/lazy";
import { isDm } from "@/store/view";
import { link } from "./link";

const Watch = forDm(async () => (await import("./Watch")).Watch);
const Section = lazy(async () => (await import("./Section")).Section);
const PostRecap = lazy(async () => (await import("./PostRecap")).PostRecap);

export const feature: Feature = {
  slots: {
    overlay: [{ component: Watch, when: () => asSeat === null }],
    "recap.actions": [{ component: PostRecap, when: () => isDm() && link.value !== undefined }],
    settings: [{ component: Section, order: 85 }],
  },
};
