// Whom the DM can test.
import type { Character } from "@/protocol";
import { dmHoldsTheParty, isMine, visibleCharacters } from "@/store/game";

const isOfParty = (character: Character): boolean =>
  dmHoldsTheParty() ? !character.hidden : !isMine(character);

export const party = (): Character[] => visibleCharacters().filter(isOfParty);

/** The party, and then the NPCs. */
export const choosable = (): Character[] => [
  ...party(),
  ...visibleCharacters().filter((each) => !isOfParty(each)),
];
