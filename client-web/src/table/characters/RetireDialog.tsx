import { useState } from "preact/hooks";
import { Choice } from "@/forms/Choice";
import type { Character } from "@/protocol";
import { send } from "@/store/commands";
import { holdsCards } from "@/store/game";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";

const FATES = [
  { value: "left", label: "Leaves the party" },
  { value: "fallen", label: "Has fallen" },
] as const;

export function RetireDialog({ character, close }: { character: Character; close: () => void }) {
  const [fate, setFate] = useState<(typeof FATES)[number]["value"]>("left");
  const { id, name } = character;
  return (
    <Dialog title={`Retire ${name}?`} onClose={close}>
      <Choice label={name} options={FATES} value={fate} onChange={setFate} />
      <p>
        {holdsCards(character) ? "The hand is discarded. All else" : "All"} that {name} has and knows is kept,
        under <b>The departed</b>. The DM can hand it on, or bring {name} back.
      </p>
      <div class="row end">
        <Button onClick={close}>Not now</Button>
        <Button
          kind="danger"
          onClick={() => send({ type: "character.retire", character: id, fallen: fate === "fallen" })}
        >
          Retire
        </Button>
      </div>
    </Dialog>
  );
}
