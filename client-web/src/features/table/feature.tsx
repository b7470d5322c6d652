import icon from "icon:card-play";
import type { Feature } from "@/shell/feature";
import { promptsMe } from "@/shell/registry";
import { playsWithHands } from "@/store/game";
import { isDm } from "@/store/view";
import { NewAdventure, Undo } from "./actions";
import { Decks } from "./Decks";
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
  slots: {
    "table.decks": [{ component: Decks, order: 10, when: playsWithHands }],
    "table.actions": [
      { component: NewAdventure, order: 80, when: playsWithHands },
      { component: Undo, order: 90 },
    ],
  },
};
