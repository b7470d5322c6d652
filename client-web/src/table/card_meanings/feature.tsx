import icon from "icon:crystal-ball";
import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";

const CardMeanings = lazy(async () => (await import("./CardMeanings")).CardMeanings);

export const feature: Feature = {
  pages: [
    { id: "meanings", title: "Card meanings", icon, order: 75, layout: "wide", component: CardMeanings },
  ],
};
