import type { TestDeckView } from "@/protocol";
import type { Drawer } from "@/shell/feature";
import { characterById } from "@/store/game";
import { view } from "@/store/view";
import { deckOfSeat, SECRET_DECK } from "../terms/trials";

/** The deck that someone draws from. A bare score is the DM's. */
export function deckOf({ character, secret }: Drawer): TestDeckView | undefined {
  const who = characterById(character ?? "");
  if (secret || who?.hidden) return view.test_decks.find(({ id }) => id === SECRET_DECK);
  return deckOfSeat(who?.seat ?? view.seats.find(({ role }) => role === "dm")?.id ?? "");
}
