import icon from "icon:scroll-unfurled";
import type { Feature } from "@/shell/feature";
import { RulesPage } from "./RulesPage";

export const feature: Feature = {
  pages: [{ id: "rules", title: "Rules", icon, order: 80, component: RulesPage }],
};
