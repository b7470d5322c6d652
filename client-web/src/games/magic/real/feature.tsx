import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { playsMagic, playsRealCards, playsWithHands } from "@/store/game";
import { isDm, view } from "@/store/view";

const QuickCast = lazy(async () => (await import("./QuickCast")).QuickCast);
const Paper = lazy(async () => (await import("./Paper")).Paper);

const paper = [{ component: Paper, when: () => playsRealCards() && playsMagic() }];

const typesCasts = () => isDm() && playsRealCards() && playsWithHands() && !view.rest;

export const feature: Feature = {
  slots: {
    "table.head": [{ component: QuickCast, when: typesCasts }],
    "character.sheet": paper,
    "journal.tools": paper,
  },
  controlsKept: () => Number(typesCasts()),
};
