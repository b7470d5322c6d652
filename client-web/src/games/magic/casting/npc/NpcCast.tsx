import { signal } from "@preact/signals";
import { Triangle } from "@/cards/Triangle";
import { spellKind } from "@/games/magic/spells/describe";
import type { EventOf } from "@/protocol";
import { onEvent } from "@/store/events";
import { Secret } from "@/ui/Secret";
import { aftermaths } from "../aftermath";
import { SpellLine } from "../CastLine";

type NpcCast = EventOf<"npc.cast">;

/** It holds the stage until something else is played there. */
const latest = signal<NpcCast | null>(null);

onEvent((event) => {
  if (event.type === "npc.cast") {
    latest.value = event;
    if (!event.secret) aftermaths.value = [];
  } else if (["magic", "rests", "tests"].includes(event.topic)) {
    latest.value = null;
  }
});

function Named({ cast: { spell } }: { cast: NpcCast }) {
  if (!spell) return null;
  return (
    <div class="stack tight centred">
      <h2 class="spell-name">{spell.name}</h2>
      <p class="muted small">{spellKind(spell)}</p>
    </div>
  );
}

export function NpcOnStage() {
  const cast = latest.value;
  if (!cast) return null;
  const shown = (
    <>
      <Triangle key={cast.id} laid={cast.asterism} inverted={cast.inverted} turning />
      <p class="cast-aim centred">
        <b>{cast.caster}</b> casts{!cast.spell && " a spell"}
        {cast.target && (
          <>
            {" "}
            at <b>{cast.target}</b>
          </>
        )}
      </p>
      {cast.withheld && cast.spell ? (
        <Secret cover={null}>
          <Named cast={cast} />
        </Secret>
      ) : (
        <Named cast={cast} />
      )}
    </>
  );
  const section = (
    <section class="stack aftermath" aria-label="An NPC's cast">
      {shown}
    </section>
  );
  return cast.secret ? <Secret cover={null}>{section}</Secret> : section;
}

export function NpcLine({ event }: { event: NpcCast }) {
  return <SpellLine cards={event.asterism} event={event} />;
}
