import { Checkbox, SelectField } from "@/forms/fields";
import type { Character } from "@/protocol";
import { send } from "@/store/commands";
import { actsFor, holdsCards, isMine, playsWithHands } from "@/store/game";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { openDialog } from "@/ui/Dialog";
import { ownerOptions } from "./CharacterForm";
import { OverridesDialog } from "./OverridesDialog";

export function DmSay({ character }: { character: Character }) {
  const { id, name } = character;

  async function hide(hidden: boolean) {
    const body = "A hidden NPC draws from a deck of its own, so this deals a new hand.";
    const question = { title: `${hidden ? "Hide" : "Show"} ${name}?`, body, action: "Go ahead" };
    if (!holdsCards(character) || (await confirm(question)))
      await send({ type: "character.hide", character: id, hidden });
  }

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
        <Checkbox label="Hidden from the players" value={character.hidden} onChange={hide} />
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
