import { Card } from "@/cards/Card";
import { CORNERS } from "@/cards/deck";
import type { EventOf } from "@/protocol";

/** A spell that went off is what people look back for, so it shows its cards. */
export function CastLine({ event }: { event: EventOf<"cast.ended"> }) {
  const { outcome, spell, laying, inverted, text } = event;
  if (outcome !== "cast") return <p>{text}</p>;
  const at = spell ? text.indexOf(spell.name) : -1;
  return (
    <div class="panel chronicle-cast">
      <div class="card-row">
        {CORNERS.map((corner) => (
          <Card key={corner} card={laying[corner]} inverted={inverted.includes(laying[corner])} />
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
    </div>
  );
}
