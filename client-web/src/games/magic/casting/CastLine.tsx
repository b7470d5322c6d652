import { Card } from "@/cards/Card";
import { CORNERS } from "@/cards/deck";
import type { Laid } from "@/cards/Triangle";
import type { EventOf } from "@/protocol";
import { CopyForAvrae } from "./CopyForAvrae";
import "./cast-line.css";

/** A spell that went off is what people look back for, so it shows its cards. */
export function SpellLine({ cards, event }: { cards: Laid; event: EventOf<"cast.ended" | "npc.cast"> }) {
  const { spell, inverted, text } = event;
  const at = spell ? text.indexOf(spell.name) : -1;
  return (
    <div class="panel chronicle-cast">
      <div class="card-row">
        {CORNERS.map((corner) => (
          <Card key={corner} card={cards[corner]} inverted={inverted.includes(cards[corner])} />
        ))}
      </div>
      {spell && at >= 0 ? (
        <p>
          {text.slice(0, at)}
          <b class="gold">{spell.name}</b>
          {text.slice(at + spell.name.length)}
        </p>
      ) : (
        <p>{text}</p>
      )}
      <CopyForAvrae event={event} />
    </div>
  );
}

export function CastLine({ event }: { event: EventOf<"cast.ended"> }) {
  return event.outcome === "cast" ? <SpellLine cards={event.laying} event={event} /> : <p>{event.text}</p>;
}

export function CantripLine({ event }: { event: EventOf<"cantrip.cast"> }) {
  return (
    <>
      <p>{event.text}</p>
      <CopyForAvrae event={event} />
    </>
  );
}
