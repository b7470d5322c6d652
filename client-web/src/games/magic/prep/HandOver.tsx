import type { ParcelView } from "@/protocol";
import { Move } from "@/shell/Move";
import { send } from "@/store/commands";
import { dmHoldsTheParty, isMine } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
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

function openParcel(parcel: ParcelView) {
  openDialog(
    (close) => (
      <Dialog title="Hand over a parcel" onClose={close}>
        <Secret title={parcel.contents.name}>
          <HandOver parcel={parcel} />
        </Secret>
      </Dialog>
    ),
    () => view.parcels.some(({ id, given }) => id === parcel.id && !given),
  );
}

/** Among the DM's moves, for as long as any waits. */
export function ReadyParcels() {
  return (
    <>
      {view.parcels
        .filter(({ given }) => !given)
        .map((parcel) => (
          <Move key={parcel.id} hint="A parcel to hand over" onClick={() => openParcel(parcel)}>
            <bdi>{parcel.contents.name}</bdi>
          </Move>
        ))}
    </>
  );
}
