import type { Feature } from "@/shell/feature";
import { Hints } from "./Hints";

export const feature: Feature = {
  slots: { "builder.hints": [{ component: Hints }] },
};
