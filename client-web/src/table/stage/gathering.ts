import { draft } from "@/browser/drafts";
import { playsRealCards } from "@/store/game";
import { isDm, view } from "@/store/view";

export const isAlone = (): boolean => isDm() && !view.seats.some(({ role }) => role === "player");

/** With real cards, nobody else needs a device. */
export const needsPlayers = (): boolean => isAlone() && !playsRealCards();

/** The invite stays up after the first player has come, since the others are still scanning it. */
export const gathering = () => draft("gathering", isAlone());

export const showsInvite = (): boolean => (gathering().value && isDm()) || needsPlayers();
