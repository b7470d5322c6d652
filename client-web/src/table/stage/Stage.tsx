import { useEffect } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { CardBack } from "@/cards/Card";
import { TriangleFrame } from "@/cards/Triangle";
import { Slot } from "@/shell/Slot";
import { beginsPlay } from "@/shell/stage";
import { playsMagic, playsRealCards } from "@/store/game";
import { news } from "@/store/news";
import { isDm, view } from "@/store/view";
import { Invite, OfferToClose } from "@/table/seats/lazy";
import { Button } from "@/ui/Button";
import "./table.css";

/** The middle of the table: whatever is being played now. */
export function Stage() {
  const alone = isDm() && !view.seats.some(({ role }) => role === "player");
  // The invite stays up after the first player has come, since the others are still scanning it.
  const gathering = draft("gathering", alone);
  const closingUnasked = draft("closing-unasked", alone);
  // With real cards, nobody else needs a device.
  const needsPlayers = alone && !playsRealCards();
  const begun = news.value.some(beginsPlay);
  useEffect(() => {
    if (begun) gathering.value = false;
  }, [begun]);
  return (
    <div class="stage stack loose">
      <Slot of="stage" />
      {needsPlayers || (isDm() && gathering.value) ? (
        <div class="stage-quiet stack">
          <h2 class="centred">Gather your table</h2>
          <Invite brief />
          {alone && !needsPlayers && (
            <p class="centred muted">
              No phones? Make everyone’s characters under Characters, and play from this screen.
            </p>
          )}
          {!needsPlayers && <Button onClick={() => (gathering.value = false)}>Everyone is here</Button>}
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
