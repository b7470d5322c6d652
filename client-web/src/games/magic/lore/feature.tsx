import icon from "icon:scroll-quill";
import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { playsMagic } from "@/store/game";
import { isDm } from "@/store/view";

const LoreManager = lazy(async () => (await import("./LoreManager")).LoreManager);

export const feature: Feature = {
  pages: [
    {
      id: "lore",
      title: "Lore",
      icon,
      order: 35,
      layout: "wide",
      when: () => playsMagic() && isDm(),
      component: LoreManager,
    },
  ],
  topics: [{ topic: "lore", label: "Lore", order: 20, when: playsMagic }],
};
