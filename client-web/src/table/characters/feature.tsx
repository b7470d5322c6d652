import cards from "icon:poker-hand";
import party from "icon:three-friends";
import type { Feature } from "@/shell/feature";
import { promptsMe, tabsOf } from "@/shell/registry";
import { dealsHands, holdsHand, myCharacters } from "@/store/game";
import { isNew } from "@/store/unseen";
import { isDm, myRole } from "@/store/view";
import { CharacterPage } from "./CharacterPage";
import { CharacterSheet } from "./CharacterSheet";
import { Summons } from "./Summons";

const page = { id: "character", layout: "own", component: CharacterPage } as const;

export const feature: Feature = {
  pages: [
    {
      ...page,
      title: () => (dealsHands() && myCharacters().some(holdsHand) ? "Hand" : "Character"),
      icon: cards,
      order: 10,
      when: () => myRole() === "player",
      waiting: promptsMe,
      hasNew: () =>
        myCharacters()
          .flatMap(tabsOf)
          .some(({ shelf }) => isNew(shelf)),
    },
    { ...page, title: "Characters", icon: party, order: 60, when: isDm },
  ],
  slots: { overlay: [{ component: Summons, when: () => myRole() === "player" }] },
  characterTabs: [{ id: "sheet", title: "Sheet", order: 90, shelf: "sheet", component: CharacterSheet }],
};
