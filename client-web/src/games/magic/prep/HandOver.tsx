import type { ParcelView } from "@/protocol";
import { send } from "@/store/commands";
import { dmHoldsTheParty, isMine } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Secret } from "@/ui/Secret";

/** A button for each who might find a parcel. */
export function HandOver({ parcel: { id, contents, given } }: { parcel: ParcelView }) {
  const { name, cards, gold, pages, shop } = contents;
  const off = shop && view.market && "A market is open already. Close it first.";
  const give = (to?: string) => () => send({ type: "parcel.give", parcel: id, to, again: given });
  if (!cards && !gold && !pages) {
    return (
      <div class="row">
        <Button kind="chip" label={`Open ${name}`} off={off} onClick={give()}>
          Open the shop
        </Button>
      </div>
    );
  }
  const party = view.characters.filter(
    (each) => !each.hidden && !each.enemy && (dmHoldsTheParty() || !isMine(each)),
  );
  const finders = [{ id: undefined, name: "the party" }, ...party];
  return (
    <div class="row">
      {finders.map((finder) => (
        <Button
          key={finder.id ?? ""}
          kind="chip"
          label={`Give ${name} to ${finder.name}`}
          off={off}
          onClick={give(finder.id)}
        >
          To <bdi>{finder.name}</bdi>
        </Button>
      ))}
    </div>
  );
}

/** On the DM's table, for as long as any waits. */
export function ReadyParcels() {
  return (
    <Secret title="Parcels" cover={null}>
      {view.parcels
        .filter(({ given }) => !given)
        .map((parcel) => (
          <div key={parcel.id} class="stack tight">
            <b>
              <bdi>{parcel.contents.name}</bdi>
            </b>
            <HandOver parcel={parcel} />
          </div>
        ))}
    </Secret>
  );
}
