import { Triangle } from "@/cards/Triangle";
import { SpellLine } from "@/games/magic/casting/CastLine";
import { spellKind } from "@/games/magic/spells/describe";
import type { EventOf } from "@/protocol";
import { hasMovedOn } from "@/shell/stage";
import { latest, since } from "@/store/news";
import { Secret, secretsHidden } from "@/ui/Secret";

type NpcCast = EventOf<"npc.cast">;

function Named({ cast: { spell } }: { cast: NpcCast }) {
  if (!spell) return null;
  return (
    <div class="stack tight centred">
      <h2 class="spell-name">{spell.name}</h2>
      <p class="muted small">{spellKind(spell)}</p>
    </div>
  );
}

/** It holds the stage until something else is played there. */
export function NpcOnStage() {
  const cast = latest("npc.cast", ({ secret }) => !(secret && secretsHidden.value));
  if (!cast || hasMovedOn(cast)) return null;
  if (since(cast).some(({ type }) => type === "cast.ended" || type === "fight.ended")) return null;
  const named = cast.spell && !(cast.withheld && secretsHidden.value);
  const shown = (
    <>
      <Triangle key={cast.id} laid={cast.asterism} inverted={cast.inverted} turning />
      <p class="cast-aim centred">
        <b>{cast.unseen && secretsHidden.value ? "Someone unseen" : cast.caster}</b> casts
        {!named && " a spell"}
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
