// Whom the DM can test.
import type { Character } from "@/protocol";
import { isMine, visibleCharacters } from "@/store/game";

export const party = (): Character[] => visibleCharacters().filter((character) => !isMine(character));

/** The party, and then the NPCs. */
export const choosable = (): Character[] => [...party(), ...visibleCharacters().filter(isMine)];
