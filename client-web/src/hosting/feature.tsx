import { asSeat } from "@/net/address";
import type { Feature } from "@/shell/feature";
import { isDm } from "@/store/view";
import { TunnelWarning } from "./lazy";

export const feature: Feature = {
  slots: { overlay: [{ component: TunnelWarning, when: () => isDm() && asSeat === null }] },
};
