import eye from "icon:all-seeing-eye";
import { asSeat, hrefAs, THE_PUBLIC } from "@/net/address";
import type { Character, Seat } from "@/protocol";
import { seatById } from "@/store/game";
import { mySeat } from "@/store/view";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import "./see-as.dm.css";

export function SeeAs({ seat }: { seat: Seat }) {
  return <Button onClick={() => location.assign(hrefAs(seat.id))}>See as {seat.name}</Button>;
}

export function SeeAsPlayer({ character }: { character: Character }) {
  const seat = seatById(character.seat);
  return seat && seat.role !== "dm" ? <SeeAs seat={seat} /> : null;
}

export function Reminder() {
  return (
    <aside class="see-as row spread" aria-label="Seeing as another seat">
      <Icon of={eye} />
      <p class="grow small">
        {asSeat === THE_PUBLIC
          ? "You see only what is public."
          : `You see what ${seatById(mySeat())?.name} sees.`}{" "}
        Nothing can be changed.
      </p>
      <Button onClick={() => location.assign(hrefAs(null))}>Back to my seat</Button>
    </aside>
  );
}
