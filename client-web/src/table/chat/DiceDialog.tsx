import { useSignal } from "@preact/signals";
import { draft } from "@/browser/drafts";
import { Checkbox, Form, TextField } from "@/forms/fields";
import { send } from "@/store/commands";
import { isDm } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";

const USUAL_DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d100"];

const typed = draft("dice", "");
const usuallySecret = draft("dice-secret", false);

/** Opened beside a whisper, it starts out secret, as a roll typed there is. */
export function DiceDialog({ whispering, close }: { whispering: boolean; close: () => void }) {
  const whispered = useSignal(true);
  const secret = whispering ? whispered : usuallySecret;
  const roll = async (dice: string) =>
    (await send({ type: "dice.roll", dice, secret: secret.value })) && close();
  return (
    <Dialog title="Roll dice" onClose={close}>
      <Checkbox
        label="In secret"
        hint={isDm() ? "Only you see the roll." : "Only you and the DM see the roll."}
        value={secret.value}
        onChange={(value) => (secret.value = value)}
      />
      <div class="row">
        {USUAL_DICE.map((dice) => (
          <Button key={dice} kind="chip" label={`Roll a ${dice}`} onClick={() => roll(dice)}>
            {dice}
          </Button>
        ))}
      </div>
      <Form onSubmit={() => roll(typed.value)}>
        <TextField
          label="Or any dice"
          placeholder="8d6+3"
          required
          value={typed.value}
          onChange={(value) => (typed.value = value)}
        />
        <Button kind="gold" wide submit>
          Roll
        </Button>
      </Form>
    </Dialog>
  );
}
