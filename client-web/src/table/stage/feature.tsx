import icon from "icon:card-play";
import type { Feature } from "@/shell/feature";
import { promptsMe } from "@/shell/registry";
import { isDm } from "@/store/view";
import { TablePage } from "./TablePage";

export const feature: Feature = {
  pages: [
    {
      id: "table",
      title: "Table",
      icon,
      order: 20,
      layout: "own",
      component: TablePage,
      waiting: () => isDm() && promptsMe(),
    },
  ],
};
