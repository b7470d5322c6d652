import type { EventOf } from "@/protocol";
import { seatById } from "@/store/game";
import { mySeat } from "@/store/view";
import { classes } from "@/ui/classes";
import { Linked } from "@/ui/Linked";
import "./talk.css";

const MOST_FACES = 20;

export function SaidLine({ event: { name, words, to } }: { event: EventOf<"chat.said"> }) {
  const listener = to && (to === mySeat() ? "you" : (seatById(to)?.name ?? "someone"));
  return (
    <p class={classes("talk", to && "talk-private")}>
      <b>
        <bdi>{name}</bdi>
      </b>{" "}
      {listener && <span class="talk-aside">whispers to {listener} </span>}
      <bdi class="talk-words">
        <Linked text={words} />
      </bdi>
    </p>
  );
}

export function RolledLine({ event: { name, roll, secret } }: { event: EventOf<"dice.rolled"> }) {
  const faces = roll.dice
    .slice(0, MOST_FACES)
    .map(({ face, subtracted }) => `${subtracted ? "−" : ""}${face}`);
  return (
    <div class={classes("talk talk-roll", secret && "talk-private")}>
      <p>
        <b>
          <bdi>{name}</bdi>
        </b>{" "}
        {secret && <span class="talk-aside">secretly </span>}rolls {roll.notation}{" "}
        <span class="talk-faces muted small">
          {faces.join(" · ")}
          {roll.dice.length > MOST_FACES && " · …"}
        </span>
      </p>{" "}
      <b class="talk-total">{roll.total}</b>
    </div>
  );
}
