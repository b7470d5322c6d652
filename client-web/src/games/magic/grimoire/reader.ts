import { draft } from "@/browser/drafts";
import { goTo } from "@/shell/route";

/** Whose knowledge the grimoire shows, once someone is chosen. */
export const chosenReader = () => draft<string | null>("grimoire-reader", null);

export function openGrimoireOf(character: string): void {
  chosenReader().value = character;
  goTo("grimoire", "journal");
}
