import icon from "icon:poker-hand";
import { useState } from "preact/hooks";
import { Card } from "@/cards/Card";
import { CardRow } from "@/cards/CardRow";
import { type CardId, CORNERS, inDeckOrder } from "@/cards/deck";
import type { Asterism, Character, EntryDetails } from "@/protocol";
import { useQuery } from "@/store/queries";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { Loaded } from "@/ui/Loaded";
import { counted } from "@/ui/words";
import { EntryRow } from "./EntryRow";
import { asterismName } from "./place";
import "./entry.dm.css";
import "./console.dm.css";

const PAGE = 8;

/** For each character with cards, all that they could cast now. */
export function Hands() {
  const holders = view.characters.filter(({ id }) => heldBy(id).length > 0);
  if (holders.length === 0) {
    return (
      <Empty
        icon={icon}
        title="Nobody holds any cards"
        text="Once someone does, all that they could cast shows here."
      />
    );
  }
  return (
    <>
      <p class="muted">All that each character could cast right now, the most dangerous first.</p>
      <div class="console-hands">
        {holders.map((character) => (
          <Holder key={character.id} character={character} />
        ))}
      </div>
    </>
  );
}

const heldBy = (id: string): CardId[] => [...(view.hands[id] ?? []), ...(view.satchels?.[id] ?? [])];

function Holder({ character }: { character: Character }) {
  const { id, name } = character;
  const hand = view.hands[id] ?? [];
  const satchel = view.satchels?.[id] ?? [];
  const options = useQuery({ type: "list.hand", character: id });
  return (
    <section class="panel stack" aria-label={name}>
      <h2>
        <bdi>{name}</bdi>
      </h2>
      <Loaded from={options}>
        {(data) => (
          <>
            <Options from="hand" cards={hand} entries={data.hand} />
            <Options from="satchel" cards={satchel} entries={data.satchel} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function Options({ from, cards, entries }: { from: string; cards: CardId[]; entries: EntryDetails[] }) {
  const [open, setOpen] = useState("");
  const [shown, setShown] = useState(PAGE);
  if (cards.length === 0) return null;
  return (
    <div class="stack tight">
      <h3 class="eyebrow">
        From the {from}: {entries.length > 0 ? counted(entries.length, "asterism") : "nothing"}
      </h3>
      <CardRow cards={inDeckOrder(cards)} label={`Cards in the ${from}`} size="tiny" />
      <ul class="plain-list" aria-label={`What the ${from} could cast`}>
        {entries.slice(0, shown).map((entry) => {
          const key = asterismName(entry.asterism);
          return (
            <EntryRow
              key={key}
              entry={entry}
              lead={<Cards asterism={entry.asterism} />}
              open={key === open}
              onToggle={() => setOpen(key === open ? "" : key)}
            />
          );
        })}
      </ul>
      {entries.length > shown && (
        <Button kind="quiet" detail={`${entries.length - shown} left`} onClick={() => setShown(shown * 4)}>
          Show more
        </Button>
      )}
    </div>
  );
}

function Cards({ asterism }: { asterism: Asterism }) {
  return (
    <span class="entry-cards">
      {CORNERS.map((corner) => (
        <Card key={corner} card={asterism[corner]} size="tiny" />
      ))}
    </span>
  );
}
