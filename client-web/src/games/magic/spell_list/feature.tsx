import icon from "icon:spell-book";
import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { playsMagic } from "@/store/game";
import { isDm } from "@/store/view";

export const feature: Feature = {
  pages: [
    {
      id: "spells",
      title: "Spell list",
      icon,
      order: 25,
      layout: "own",
      when: () => isDm() && playsMagic(),
      component: lazy(async () => (await import("./Console")).Console),
    },
  ],
  slots: {
    "cast.secret": [{ component: lazy(async () => (await import("./CastNote")).CastNote) }],
  },
};
