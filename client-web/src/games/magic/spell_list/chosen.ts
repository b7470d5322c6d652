import { draft } from "@/browser/drafts";
import { go } from "./place";

/** The spell that the catalogue has open. It stays out of the address, which a shared screen would show. */
export const chosenSpell = draft("chosen-spell", "");

export function showSpell(name: string): void {
  chosenSpell.value = name;
  go("catalogue");
}
