import icon from "icon:laurels";
import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";

const Credits = lazy(async () => (await import("./Credits")).Credits);

export const feature: Feature = {
  pages: [{ id: "credits", title: "Credits", icon, order: 99, component: Credits }],
};
