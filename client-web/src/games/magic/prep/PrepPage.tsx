import { CardRow } from "@/cards/CardRow";
import { gold } from "@/games/magic/artifacts/goods";
import { Villains } from "@/games/magic/villains/Villains";
import type { DeskPage, ParcelView } from "@/protocol";
import { send } from "@/store/commands";
import { useQuery } from "@/store/queries";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { Secret } from "@/ui/Secret";
import { counted } from "@/ui/words";
import { HandOver } from "./HandOver";
import { packParcel } from "./ParcelDialog";

function Parcel({ parcel, lore }: { parcel: ParcelView; lore: DeskPage[] }) {
  const { id, contents, given } = parcel;
  const { name, cards, pages, shop } = contents;
  const forSale = shop?.reduce((sum, { count }) => sum + count, 0);
  const facts = [
    contents.gold && gold(contents.gold),
    ...lore.filter(({ page }) => pages?.includes(page.id)).map(({ page }) => `Lore: ${page.title}`),
    forSale && `A shop of ${counted(forSale, "card")}`,
  ].filter(Boolean);

  async function remove() {
    const body = "Its pages stay under Lore. This cannot be undone.";
    if (await confirm({ title: `Remove ${name}?`, body, action: "Remove", danger: true }))
      await send({ type: "parcel.remove", parcel: id });
  }

  return (
    <article class="panel stack tight" aria-label={name}>
      <div class="row">
        <h3 class="grow">
          <bdi>{name}</bdi> {given && <span class="tag">handed over</span>}
        </h3>
        <Button kind="quiet" onClick={() => packParcel(contents, id)}>
          Edit
        </Button>
        <Button kind="quiet" onClick={remove}>
          Remove
        </Button>
      </div>
      {cards && <CardRow label="Artifacts" cards={cards} size="small" />}
      {facts.length > 0 && <p class="muted">{facts.join(" · ")}</p>}
      {given ? (
        <details>
          <summary>Hand it over again</summary>
          <HandOver parcel={parcel} />
        </details>
      ) : (
        <HandOver parcel={parcel} />
      )}
    </article>
  );
}

function Parcels() {
  const hasLore = view.parcels.some(({ contents }) => contents.pages);
  const lore = useQuery(hasLore ? { type: "lore.desk" } : null, ["lore"]).data?.pages ?? [];
  const waitingFirst = [...view.parcels].sort((one, other) => Number(one.given) - Number(other.given));
  return (
    <section class="stack" aria-label="Parcels">
      <div class="row spread">
        <h2>Parcels</h2>
        <Button onClick={() => packParcel()}>New parcel</Button>
      </div>
      {view.parcels.length === 0 && (
        <p class="muted">
          Pack loot, lore or a stocked shop now, unseen. It waits under “All moves” on your table.
        </p>
      )}
      {waitingFirst.map((parcel) => (
        <Parcel key={parcel.id} parcel={parcel} lore={lore} />
      ))}
    </section>
  );
}

/** What the DM has made ready for the evenings to come. */
export function PrepPage() {
  return (
    <Secret>
      <div class="stack loose">
        <Parcels />
        <Villains />
      </div>
    </Secret>
  );
}
