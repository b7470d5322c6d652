import { CardBack } from "@/cards/Card";
import { CardRow } from "@/cards/CardRow";
import { inDeckOrder } from "@/cards/deck";
import type { Character } from "@/protocol";
import { lazy } from "@/shell/lazy";
import { Slot } from "@/shell/Slot";
import {
  callingOf,
  castOf,
  characterById,
  dealsHands,
  dmHoldsTheParty,
  handOf,
  holdsHand,
  seatById,
  visibleCharacters,
} from "@/store/game";
import { isDm, view } from "@/store/view";
import { Presence } from "@/table/seats/Presence";
import { classes } from "@/ui/classes";
import { openDialog } from "@/ui/Dialog";
import { Opener } from "@/ui/Opener";
import { Secret, secretsHidden } from "@/ui/Secret";

const MemberDialog = lazy(async () => (await import("./MemberDialog")).MemberDialog);

export function Party() {
  const party = visibleCharacters().filter(({ enemy }) => !enemy);
  const enemies = visibleCharacters().filter(({ enemy }) => enemy);
  const unmade = view.seats.filter(
    ({ id, role }) => role === "player" && !party.some(({ seat }) => seat === id),
  );
  return (
    <>
      {party.length + unmade.length === 0 && (
        <p class="muted">Nobody yet. Players appear here as they join.</p>
      )}
      {party.map((character) => (
        <Member key={character.id} character={character} />
      ))}
      {unmade.map(({ id, name }) => (
        <p key={id} class="panel muted">
          <Presence seat={id} /> {name} has no character yet.
        </p>
      ))}
      {enemies.length > 0 && <h2 class="eyebrow">Enemies</h2>}
      {enemies.map((character) => (
        <Member key={character.id} character={character} />
      ))}
    </>
  );
}

function npcLabel({ hidden, enemy }: Character): string | false {
  if (hidden) return enemy ? "hidden enemy" : "hidden NPC";
  return enemy ? "enemy" : !dmHoldsTheParty() && "NPC";
}

function Member({ character }: { character: Character }) {
  const { id, name, seat, hidden } = character;
  const player = seatById(seat);
  const facts = [
    callingOf(character),
    player?.role === "dm" ? npcLabel(character) : player?.name !== name && player?.name,
    dealsHands() && holdsHand(character) && `${view.hand_counts[id]}\u00a0of\u00a0${character.hand_max}`,
  ];
  const manage = () =>
    openDialog(
      (close) => <MemberDialog id={id} close={close} />,
      () => characterById(id),
    );
  const casting = castOf(character) !== undefined;
  return (
    <section
      class={classes("member stack tight", hidden ? "secret" : "panel", casting && "member-casting")}
      aria-label={name}
    >
      <div class={classes("member-head", isDm() && "opener-box")}>
        <div class="grow">
          <h3>
            <Presence seat={seat} /> {name}
          </h3>{" "}
          <span class="muted small">{facts.filter(Boolean).join(" · ")}</span>{" "}
          {casting && <span class="tag gold">casting</span>}{" "}
          {!casting && view.obstacles[id] && !secretsHidden.value && (
            <span class="tag bad" title={view.obstacles[id]}>
              cannot cast
            </span>
          )}
        </div>
        {isDm() && <Opener label={`Manage ${name}`} onClick={manage} />}
      </div>
      <MemberHand character={character} />
      <Slot of="party.member" character={character} />
    </section>
  );
}

function MemberHand({ character }: { character: Character }) {
  const count = view.hand_counts[character.id] ?? 0;
  if (count === 0) return null;
  const backs = (
    <div class="member-backs">
      {Array.from({ length: count }, (_, at) => (
        <CardBack key={at} />
      ))}
    </div>
  );
  if (!(character.id in view.hands)) return backs;
  const faces = <CardRow label={`${character.name}'s hand`} cards={inDeckOrder(handOf(character))} />;
  return isDm() ? (
    <Secret title="" cover={backs}>
      {faces}
    </Secret>
  ) : (
    faces
  );
}
