import type { Character, Seat } from "@/protocol";
import type { Feature } from "@/shell/feature";
import { send } from "@/store/commands";
import { owns, seatById, standInFor } from "@/store/game";
import { myRole, mySeat } from "@/store/view";
import { Button } from "@/ui/Button";
import { StandInField } from "./StandInField";

function Notice({ character }: { character: Character }) {
  const helper = standInFor(character.seat);
  if (!helper) return null;
  const player = seatById(character.seat)?.name;
  const end = () => send({ type: "seat.stand_in", seat: character.seat, stand_in: null });
  return (
    <div class="panel row prompt-idle">
      <p class="grow small">
        {owns(character) ? `${helper.name} is standing in` : "You are standing in"} for{" "}
        {character.seat === mySeat() ? "you" : player}.
      </p>
      {owns(character) && (
        <Button onClick={end}>{character.seat === mySeat() ? "I am" : `${player} is`} back</Button>
      )}
    </div>
  );
}

function InParty({ character }: { character: Character }) {
  const helper = standInFor(character.seat);
  return helper ? <p class="muted small">{helper.name} is standing in.</p> : null;
}

const ForSeat = ({ seat }: { seat?: Seat }) =>
  seat?.role === "player" ? <StandInField seat={seat} /> : null;

export const feature: Feature = {
  slots: {
    "character.prompt": [{ component: Notice, order: 90 }],
    "party.member": [{ component: InParty, order: 1 }],
    "party.repairs": [
      { component: ({ character }) => <ForSeat seat={seatById(character.seat)} />, order: 90 },
    ],
    preferences: [
      {
        component: () => <ForSeat seat={seatById(mySeat())} />,
        order: 10,
        when: () => myRole() === "player",
      },
    ],
  },
};
