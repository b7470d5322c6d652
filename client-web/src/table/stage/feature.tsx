import icon from "icon:card-play";
import type { Feature } from "@/shell/feature";
import { forDm } from "@/shell/lazy";
import { promptsMe } from "@/shell/registry";
import { isDm } from "@/store/view";
import { TablePage } from "./TablePage";

const Undo = forDm(async () => (await import("./Undo")).Undo);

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
  slots: {
    "table.actions": [{ component: Undo, order: 90 }],
  },
};
