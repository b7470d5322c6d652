// Where an NPC stands: in sight or hidden, with the party or against it.
import type { Character } from "@/protocol";
import { send } from "@/store/commands";
import { actsFor, holdsCards } from "@/store/game";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { Dialog, openDialog } from "@/ui/Dialog";

/** Nobody joins the party just by being seen. */
function ShowDialog({ character, close }: { character: Character; close: () => void }) {
  const { id, name } = character;
  const showAs = (enemy: boolean) => async () => {
    if (enemy && !(await send({ type: "character.side", character: id, enemy }))) return;
    if (await send({ type: "character.hide", character: id, hidden: false })) close();
  };
  return (
    <Dialog title={`Show ${name}?`} onClose={close}>
      {holdsCards(character) && (
        <p>
          This deals a new hand. An enemy keeps a deck of its own and stays out of rests; a friend shares both
          with the party.
        </p>
      )}
      <Button kind="gold" wide onClick={showAs(true)}>
        As an enemy
      </Button>
      <Button wide onClick={showAs(false)}>
        As a friend of the party
      </Button>
    </Dialog>
  );
}

export async function setHidden(character: Character, hidden: boolean): Promise<void> {
  const { id, name } = character;
  if (!hidden && !character.enemy) {
    return openDialog(
      (close) => <ShowDialog character={character} close={close} />,
      () => actsFor(id),
    );
  }
  const body = "This deals a new hand, from a deck of its own.";
  const question = { title: `${hidden ? "Hide" : "Show"} ${name}?`, body, action: "Go ahead" };
  if (!holdsCards(character) || (await confirm(question)))
    await send({ type: "character.hide", character: id, hidden });
}

export async function changeSides(character: Character, enemy: boolean): Promise<void> {
  const body = "An enemy draws from a deck of its own, so this deals a new hand.";
  const question = { title: `Is ${character.name} to change sides?`, body, action: "Go ahead" };
  if (!holdsCards(character) || character.hidden || (await confirm(question)))
    await send({ type: "character.side", character: character.id, enemy });
}
