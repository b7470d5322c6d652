import { useEffect } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { CardBack } from "@/cards/Card";
import { TriangleFrame } from "@/cards/Triangle";
import { Slot } from "@/shell/Slot";
import { beginsPlay } from "@/shell/stage";
import { playsMagic } from "@/store/game";
import { news } from "@/store/news";
import { Invite, OfferToClose } from "@/table/seats/lazy";
import { Button } from "@/ui/Button";
import { gathering, isAlone, needsPlayers, showsInvite } from "./gathering";
import "./table.css";

/** The middle of the table: whatever is being played now. */
export function Stage() {
  const closingUnasked = draft("closing-unasked", isAlone());
  const begun = news.value.some(beginsPlay);
  useEffect(() => {
    if (begun) gathering().value = false;
  }, [begun]);
  return (
    <div class="stage stack loose">
      <Slot of="stage" />
      {showsInvite() ? (
        <div class="stage-quiet stack">
          <h2 class="centred">Gather your table</h2>
          <Invite brief />
          {isAlone() && !needsPlayers() && (
            <p class="centred muted">
              No phones? Make everyone’s characters under Characters, and play from this screen.
            </p>
          )}
          {!needsPlayers() && <Button onClick={() => (gathering().value = false)}>Everyone is here</Button>}
        </div>
      ) : (
        <div class="stage-quiet stage-empty stack centred">
          <TriangleFrame card={() => <CardBack />} caption={() => null} />
          <h2>The table is quiet</h2>
          <p class="muted">
            {playsMagic() ? "When someone lays three cards" : "When someone draws a card"}, it shows here.
          </p>
          {closingUnasked.value && <OfferToClose onAnswer={() => (closingUnasked.value = false)} />}
        </div>
      )}
    </div>
  );
}
