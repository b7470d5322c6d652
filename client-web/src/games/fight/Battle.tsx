// The fight in the middle of the table.
import { forDm } from "@/shell/lazy";
import { send } from "@/store/commands";
import { isDm, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { Attacks, openFighter } from "./dialogs";
import {
  acting,
  controls,
  type Fighter,
  fighters,
  foes,
  hasJoined,
  inTurnOrder,
  isMyTurn,
  isPlayed,
  showsSecrets,
} from "./fighters";
import { Effects, Standing } from "./Glances";
import "./fight.css";

const Moves = forDm(async () => (await import("./DmMoves")).Moves);
const NextTurn = forDm(async () => (await import("./DmMoves")).NextTurn);

export function turnInWords(): string {
  const name = acting()?.name;
  return `Round ${view.fight?.round}${name ? ` · ${name}'s turn` : ""}`;
}

/** The turn can always be passed, but it is the next step only when nothing else waits. */
export const passing = () => (view.casts.length + view.prompts.length === 0 ? "gold" : "plain");

export function EndMyTurn({ character, kind }: { character: string; kind?: "gold" | "plain" }) {
  return (
    <Button kind={kind} onClick={() => send({ type: "turn.end", character })}>
      End my turn
    </Button>
  );
}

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
        {isDm() ? (
          <NextTurn from={fighter?.id} />
        ) : (
          fighter && isMyTurn() && <EndMyTurn character={fighter.id} kind={passing()} />
        )}
      </div>
      {fighter && <Attacks foe={fighter} />}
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
    <div class="stack fight">
      <Rows label="Order of turns" list={inTurnOrder()} />
      {outside.length > 0 && <h2>{title}</h2>}
      <Rows label={title} list={outside} />
      <Moves />
    </div>
  );
}
