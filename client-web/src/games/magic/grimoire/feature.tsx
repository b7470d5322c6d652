import icon from "icon:spell-book";
import type { Feature } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { onEvent } from "@/store/events";
import { playsMagic } from "@/store/game";
import { isNew } from "@/store/unseen";
import { isDm, myRole } from "@/store/view";
import { toast } from "@/ui/notices";
import { clause, lineOf } from "@/ui/words";

const component = lazy(async () => (await import("./Grimoire")).Grimoire);

// What a friend or the DM hands over would otherwise pass unnoticed on another page.
onEvent((event) => {
  if (myRole() === "player" && ["lore.gained", "journal.shared", "journal.inherited"].includes(event.type))
    toast(event.text);
});

export const feature: Feature = {
  tellings: [
    {
      order: 45,
      types: ["lore.gained", "journal.inherited"],
      tell: (events) => lineOf("Lore", events.map(clause)),
    },
  ],
  pages: [
    {
      id: "grimoire",
      title: "Grimoire",
      icon,
      order: 30,
      when: () => playsMagic() && !isDm(),
      hasNew: () => isNew("lore") || isNew("journal"),
      component,
    },
    { id: "grimoire", title: "Journals", icon, order: 65, when: () => playsMagic() && isDm(), component },
  ],
};
