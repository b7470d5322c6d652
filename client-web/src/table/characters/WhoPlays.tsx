import { Checkbox, SelectField } from "@/forms/fields";
import { playsWithHands } from "@/store/game";
import { mySeat, view } from "@/store/view";

export const ownerOptions = () =>
  view.seats
    .filter(({ role }) => role !== "spectator")
    .map(({ id, name, role }) => ({ value: id, label: role === "dm" ? "The DM (an NPC)" : name }));

export const enemyHint = (): string =>
  playsWithHands() ? "No part of the party, its pile or its rests." : "No part of the party.";

interface Place {
  seat: string;
  hidden: boolean;
  enemy: boolean;
}

/** What the DM chooses of a character that is being made. */
export function WhoPlays({
  seat,
  hidden,
  enemy,
  onChange,
}: Place & { onChange: (to: Partial<Place>) => void }) {
  return (
    <>
      <SelectField
        label="Played by"
        options={ownerOptions()}
        value={seat}
        onChange={(seat) => onChange({ seat })}
      />
      {seat === mySeat() && (
        <>
          <Checkbox
            label="Hidden from the players"
            hint="They will not even know that this NPC exists."
            value={hidden}
            onChange={(hidden) => onChange({ hidden })}
          />
          <Checkbox
            label="An enemy"
            hint={enemyHint()}
            value={enemy}
            onChange={(enemy) => onChange({ enemy })}
          />
        </>
      )}
    </>
  );
}
