import icon from "icon:scroll-quill";
import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { playsMagic } from "@/store/game";
import { isDm } from "@/store/view";

const Desk = lazy(async () => (await import("./Desk")).Desk);

export const feature: Feature = {
  pages: [
    {
      id: "lore",
      title: "Lore",
      icon,
      order: 35,
      layout: "wide",
      when: () => playsMagic() && isDm(),
      component: Desk,
    },
  ],
};
