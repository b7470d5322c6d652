import { characterById } from "@/store/game";
import { view } from "@/store/view";
import { Secret } from "@/ui/Secret";
import { waitsForMe } from "./goods";
import { Incoming, nameOf } from "./Offers";

/** Offers to the DM's NPCs, on the table where the DM is looking. */
export function OffersToNpcs() {
  return (
    <>
      {view.trades.filter(waitsForMe).map((trade) => {
        const to = characterById(trade.to);
        return (
          to && (
            <Secret key={trade.id} title={`Only you and ${nameOf(trade.from)} see this`}>
              <Incoming trade={trade} to={to} />
            </Secret>
          )
        );
      })}
    </>
  );
}
