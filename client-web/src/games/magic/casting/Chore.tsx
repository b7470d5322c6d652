// What to do with real cards after each step of a cast.
import { theCard } from "@/cards/deck";
import type { Cast, EventOf } from "@/protocol";
import { characterById, playsRealCards } from "@/store/game";
import { listed } from "@/ui/words";
import { cardsOf } from "./laying";

function afterwards({ outcome, laying, inverted }: EventOf<"cast.ended">): string {
  if (outcome === "voided") return "Take all three cards back.";
  if (outcome === "cancelled") return `Burn ${theCard(laying.cathexis)}; take the other two back.`;
  const all = listed(cardsOf(laying).map(theCard));
  return inverted.length > 0
    ? `Turn ${listed(inverted.map(theCard))} upside down, then burn all three.`
    : `Burn ${all}.`;
}

export function Chore({ of }: { of: Cast | EventOf<"cast.ended"> }) {
  if (!playsRealCards() || of.source !== "hand") return null;
  const lender = characterById(of.lender ?? "")?.name;
  if (!("outcome" in of))
    return (
      <p class="muted small centred">Leave the cards where they lie.{lender && ` ${lender} lent one.`}</p>
    );
  const returns = lender && (of.outcome === "voided" || of.outcome === "cancelled");
  return (
    <p class="panel chore">
      {afterwards(of)}
      {returns && ` If ${lender}’s card is among them, hand it back.`}
    </p>
  );
}
