import { useState } from "preact/hooks";
import { Form, NumberField, SelectField } from "@/forms/fields";
import type { Command, DamageType } from "@/protocol";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { isDm } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Secret } from "@/ui/Secret";
import { Attacks, FoeMoves, OrderAndEffects, openNumbers } from "./dialogs";
import { type Fighter, fighterById } from "./fighters";
import { Standing } from "./Glances";
import { DAMAGE_OPTIONS, defencesInWords } from "./words";

export interface Props {
  fighter: Fighter;
  /** Sends a command, and closes the dialog if it was done. */
  finish: (command: Command) => Promise<unknown>;
}

function HitPoints({ fighter: { id }, finish }: Props) {
  const [amount, setAmount] = useState<number | null>(null);
  const [type, setType] = useState<DamageType | "">("");
  return (
    <Form
      onSubmit={() =>
        amount && finish({ type: "hp.damage", fighter: id, amount, damage_type: type || undefined })
      }
    >
      <div class="columns">
        <NumberField
          label="Amount"
          min={1}
          max={limits.hit_points}
          required
          autofocus
          value={amount}
          onChange={setAmount}
        />
        <SelectField label="Type of damage" options={DAMAGE_OPTIONS} value={type} onChange={setType} />
      </div>
      <div class="columns">
        <Button submit kind="gold">
          Damage
        </Button>
        <Button
          off={!amount && "Type an amount."}
          onClick={() => amount && finish({ type: "hp.heal", fighter: id, amount })}
        >
          Heal
        </Button>
      </div>
    </Form>
  );
}

export function FighterDialog({ id, close }: { id: string; close: () => void }) {
  const fighter = fighterById(id);
  if (!fighter) return null;
  const props = { fighter, finish: async (command: Command) => (await send(command)) && close() };
  const defences = fighter.numbers.defences && defencesInWords(fighter.numbers.defences);
  return (
    <Dialog title={fighter.name} onClose={close}>
      <Standing fighter={fighter} />
      {defences &&
        (isDm() ? (
          <Secret title="" cover={null}>
            {defences}
          </Secret>
        ) : (
          <p>{defences}</p>
        ))}
      <HitPoints {...props} />
      <Attacks foe={fighter} onPick={close} />
      <div class="columns">
        <Button onClick={() => openNumbers(id)}>Edit numbers</Button>
        {!fighter.character && <FoeMoves {...props} />}
      </div>
      <OrderAndEffects {...props} close={close} />
    </Dialog>
  );
}
