import type { TestResult } from "@/protocol";
import type { Drawer } from "@/shell/feature";
import { playsRealCards } from "@/store/game";
import { deckOf } from "./deckOf";

/** What to do with the real cards of a result. It goes by the deck as it is now, so a later shuffle counts. */
export function DeckChore({ result, ...drawer }: Drawer & { result: TestResult }) {
  const out = playsRealCards() && deckOf(drawer)?.out;
  if (!out) return null;
  if (out.length === 0) return <p class="gold">Shuffle every card back into the deck.</p>;
  const last = result.draws.at(-1)?.cards.at(-1);
  return last && out.includes(last) ? <p class="gold">Leave what was drawn out of the deck.</p> : null;
}
