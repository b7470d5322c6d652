import { CardBack } from "@/cards/Card";
import { TriangleFrame } from "@/cards/Triangle";
import { Invite } from "@/features/seats/lazy";
import { Slot } from "@/shell/Slot";
import { playsMagic } from "@/store/game";
import { isDm, view } from "@/store/view";
import "./table.css";

/** The middle of the table: whatever is being played now. */
export function Stage() {
  const alone = isDm() && !view.seats.some(({ role }) => role === "player");
  return (
    <div class="stage stack loose">
      <Slot of="stage" />
      {alone ? (
        <div class="stage-quiet stack">
          <h2 class="centred">Gather your table</h2>
          <Invite brief />
        </div>
      ) : (
        <div class="stage-quiet stage-empty stack centred">
          <TriangleFrame card={() => <CardBack />} caption={() => null} />
          <h2>The table is quiet</h2>
          <p class="muted">
            {playsMagic() ? "When someone lays three cards" : "When someone draws a card"}, it shows here.
          </p>
        </div>
      )}
    </div>
  );
}
