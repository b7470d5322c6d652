import { Checkbox } from "@/forms/fields";
import { send } from "@/store/commands";
import { playsRealCards } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";

export const isClosed = (): boolean => view.settings.newcomers === "turned_away";

const setClosed = (closed: boolean) =>
  send({ type: "settings.update", settings: { newcomers: closed ? "turned_away" : "welcome" } });

export function ClosedBox() {
  return (
    <Checkbox
      label="Closed to new players."
      hint="Your party can still ask for their own seats back, and spectators can still come."
      value={isClosed()}
      onChange={setClosed}
    />
  );
}

/** Asked once, when the party has gathered. */
export function OfferToClose({ onAnswer }: { onAnswer: () => void }) {
  if (isClosed()) return null;
  return (
    <section class="panel stack" aria-label="Close the table?">
      <p>
        <b>Is everyone in?</b>{" "}
        <span class="muted">
          Until you close the table, anyone with the invite can sit down
          {playsRealCards() || " and be dealt a hand"}.
        </span>
      </p>
      <div class="columns">
        <Button onClick={async () => (await setClosed(true)) && onAnswer()}>Close the table</Button>
        <Button kind="quiet" onClick={onAnswer}>
          Leave it open
        </Button>
      </div>
    </section>
  );
}
