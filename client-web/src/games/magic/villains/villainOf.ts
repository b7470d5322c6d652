// A villain goes by its name: a foe or an NPC who is called the same has its spells.
import type { VillainView } from "@/protocol";
import { view } from "@/store/view";

const villainCalled = (name: string): VillainView | undefined =>
  view.villains.find((villain) => villain.name.toLowerCase() === name.trim().toLowerCase());

/** "Cultist 2" has the Cultist's spells, unless it has its own. */
export const villainOf = ({ name }: { name: string }): VillainView | undefined =>
  villainCalled(name) ?? villainCalled(name.replace(/ \d+$/, ""));
