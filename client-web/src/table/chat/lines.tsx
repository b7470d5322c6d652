import type { EventOf, RolledDie } from "@/protocol";
import { send } from "@/store/commands";
import { seatById } from "@/store/game";
import { mySeat } from "@/store/view";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { Linked } from "@/ui/Linked";
import "./talk.css";

const MOST_FACES = 20;

/** The badge is drawn from the event and never from a name, so nobody else can wear it. */
function Speaker({ name, dm }: { name: string; dm?: boolean }) {
  return (
    <>
      {dm && <span class="talk-badge">DM</span>}{" "}
      {!(dm && name === "DM") && (
        <b>
          <bdi>{name}</bdi>
        </b>
      )}
    </>
  );
}

export function SaidLine({ event: { name, words, to, dm } }: { event: EventOf<"chat.said"> }) {
  const listener = to && (to === mySeat() ? "you" : (seatById(to)?.name ?? "someone"));
  return (
    <p class={classes("talk", to && "talk-private")}>
      <Speaker name={name} dm={dm} /> {listener && <span class="talk-aside">whispers to {listener} </span>}
      <bdi class="talk-words">
        <Linked text={words} />
      </bdi>
    </p>
  );
}

export function RolledLine({ event: { seat, name, roll, secret, dm } }: { event: EventOf<"dice.rolled"> }) {
  const dice = roll.label ? `${roll.notation} # ${roll.label}` : roll.notation;
  return (
    <div class={classes("talk talk-roll", secret && "talk-private")}>
      <p>
        <Speaker name={name} dm={dm} /> {secret && <span class="talk-aside">secretly </span>}rolls{" "}
        {roll.notation}{" "}
        {roll.label && (
          <i>
            <bdi>{roll.label} </bdi>
          </i>
        )}
        <span class="talk-faces muted small">
          {roll.dice.slice(0, MOST_FACES).map((die, index) => (
            <Face key={index} die={die} first={index === 0} />
          ))}
          {roll.dice.length > MOST_FACES && " · …"}
        </span>
      </p>{" "}
      {seat === mySeat() && (
        <Button
          kind="quiet"
          label={`Again: ${dice}`}
          onClick={() => send({ type: "dice.roll", dice, secret })}
        >
          Again
        </Button>
      )}{" "}
      <b class="talk-total">{roll.total}</b>
    </div>
  );
}

function Face({ die: { face, subtracted, dropped }, first }: { die: RolledDie; first: boolean }) {
  const shown = `${subtracted ? "−" : ""}${face}`;
  return (
    <>
      {!first && " · "}
      {dropped ? <s title="Dropped">{shown}</s> : shown}
    </>
  );
}
