// The fight in the middle of the table.
import { forDm } from "@/shell/lazy";
import { isDm, view } from "@/store/view";
import { classes } from "@/ui/classes";
import { openFighter } from "./dialogs";
import {
  acting,
  controls,
  type Fighter,
  fighters,
  foes,
  hasJoined,
  inTurnOrder,
  isAsking,
  isBusy,
  isPlayed,
  showsSecrets,
} from "./fighters";
import { Effects, Standing } from "./Glances";
import "./fight.css";

const FoesMoves = forDm(async () => (await import("./DmMoves")).FoesMoves);
const TurnMoves = forDm(async () => (await import("./DmMoves")).TurnMoves);
const TurnAttacks = forDm(async () => (await import("./DmMoves")).TurnAttacks);

export function TurnHead() {
  const fighter = acting();
  return (
    <section class="stack fight" aria-label="The turn">
      <div class="row spread">
        <div class="grow" aria-live="polite" aria-atomic="true">
          <p class="eyebrow">Round {view.fight?.round}</p>
          <h2 class="fight-turn">
            {fighter ? (
              <>
                <bdi>{fighter.name}</bdi>'s turn
              </>
            ) : (
              "Between turns"
            )}
          </h2>
        </div>
        <TurnMoves />
      </div>
      {fighter && !isBusy() && <TurnAttacks foe={fighter} />}
    </section>
  );
}

function Row({ fighter }: { fighter: Fighter }) {
  const { id, name, hidden, health } = fighter;
  const initiative = isPlayed(fighter) || showsSecrets() ? view.initiatives[id] : undefined;
  const line = (
    <>
      {hasJoined(fighter) && <span class="fight-initiative muted">{initiative}</span>}
      <bdi class="fight-name">{name}</bdi> {hidden && <span class="tag fight-secret">hidden</span>}{" "}
      <Standing fighter={fighter} />
    </>
  );
  return (
    <li
      class={classes("fight-row", hidden && "fight-hidden", health === "down" && "fight-fallen")}
      aria-current={id === view.fight?.turn ? "step" : undefined}
    >
      {controls(fighter) ? (
        <button type="button" class="fight-line" onClick={() => openFighter(id)}>
          {line}
        </button>
      ) : (
        <div class="fight-line">{line}</div>
      )}
      <Effects of={fighter} />
    </li>
  );
}

function Rows({ label, list }: { label: string; list: Fighter[] }) {
  if (list.length === 0) return null;
  return (
    <ol class="plain-list stack tight" aria-label={label}>
      {list.map((fighter) => (
        <Row key={fighter.id} fighter={fighter} />
      ))}
    </ol>
  );
}

export function Battle() {
  const outside = (view.fight && isDm() ? fighters() : foes()).filter((fighter) => !hasJoined(fighter));
  const title = view.fight ? "Not in the fight" : "Foes";
  return (
    <div class="stack fight fight-order">
      <Rows label="Order of turns" list={inTurnOrder()} />
      {outside.length > 0 && <h2>{title}</h2>}
      <Rows label={title} list={outside} />
      {!view.fight && !view.rest && !isAsking() && <FoesMoves />}
    </div>
  );
}
