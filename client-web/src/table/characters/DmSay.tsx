import { Checkbox, SelectField } from "@/forms/fields";
import type { Character } from "@/protocol";
import { send } from "@/store/commands";
import { actsFor, isMine, playsWithHands } from "@/store/game";
import { Button } from "@/ui/Button";
import { openDialog } from "@/ui/Dialog";
import { OverridesDialog } from "./OverridesDialog";
import { changeSides, setHidden } from "./sides";
import { enemyHint, ownerOptions } from "./WhoPlays";

export function DmSay({ character }: { character: Character }) {
  const { id } = character;

  return (
    <section class="panel stack">
      <h2>The DM's say</h2>
      <SelectField
        label="Played by"
        options={ownerOptions()}
        value={character.seat}
        onChange={(seat) => send({ type: "character.assign", character: id, seat })}
      />
      {isMine(character) && (
        <>
          <Checkbox
            label="Hidden from the players"
            value={character.hidden}
            onChange={(hidden) => setHidden(character, hidden)}
          />
          <Checkbox
            label="An enemy"
            hint={enemyHint()}
            value={!!character.enemy}
            onChange={(enemy) => changeSides(character, enemy)}
          />
        </>
      )}
      {playsWithHands() && (
        <Button
          onClick={() =>
            openDialog(
              (close) => <OverridesDialog id={id} close={close} />,
              () => actsFor(id),
            )
          }
        >
          Override hand size, ability or arcana
        </Button>
      )}
    </section>
  );
}
