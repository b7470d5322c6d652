import { useState } from "preact/hooks";
import { Form, NumberField, SelectField } from "@/forms/fields";
import type { Command, DamageType } from "@/protocol";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { isDm, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Secret } from "@/ui/Secret";
import { openNumbers } from "./dialogs";
import { NewEffect } from "./EffectDialog";
import { type Fighter, fighterById, hasJoined, inTurnOrder } from "./fighters";
import { Attacks, Standing } from "./Glances";
import { DAMAGE_OPTIONS, defencesInWords } from "./words";

interface Props {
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

function PlaceInOrder({ fighter, finish }: Props) {
  const [initiative, setInitiative] = useState<number | null>(null);
  const order = inTurnOrder();
  const at = order.findIndex(({ id }) => id === fighter.id);
  const move = (label: string, to: Fighter | undefined) => (
    <Button
      off={!to && "There is nobody to pass."}
      onClick={() => to && send({ type: "fight.move", fighter: fighter.id, to: to.id })}
    >
      {label}
    </Button>
  );
  return (
    <Form
      onSubmit={() =>
        finish({ type: "fight.join", fighter: fighter.id, initiative: initiative ?? undefined })
      }
    >
      <NumberField
        label="Initiative"
        hint={at < 0 ? "Leave it empty to roll." : `Now ${at + 1} of ${order.length} in the order.`}
        min={-limits.initiative}
        max={limits.initiative}
        required={at >= 0}
        value={initiative}
        onChange={setInitiative}
      />
      <div class="columns">
        <Button submit>{at < 0 ? "Join the fight" : "Set initiative"}</Button>
        {at >= 0 && (
          <>
            <Button onClick={() => finish({ type: "fight.leave", fighter: fighter.id })}>
              Leave the fight
            </Button>
            {move("Earlier", order[at - 1])}
            {move("Later", order[at + 1])}
          </>
        )}
      </div>
    </Form>
  );
}

function FoeMoves({ fighter: { id, hidden, health, numbers }, finish }: Props) {
  return (
    <>
      <Button onClick={() => finish({ type: "foe.update", foe: id, hidden: !hidden })}>
        {hidden ? "Show" : "Hide"}
      </Button>
      {numbers.hp === undefined && (
        <Button
          onClick={() =>
            finish({ type: "foe.update", foe: id, health: health === "down" ? "unhurt" : "down" })
          }
        >
          {health === "down" ? "Back up" : "Down"}
        </Button>
      )}
      <Button kind="danger" onClick={() => finish({ type: "foe.remove", foes: [id] })}>
        Remove
      </Button>
    </>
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
      {isDm() && view.fight && (
        <details open={!hasJoined(fighter)}>
          <summary>Place in the order</summary>
          <PlaceInOrder {...props} />
        </details>
      )}
      {isDm() && (
        <details>
          <summary>Add an effect</summary>
          <NewEffect fighter={id} onDone={close} />
        </details>
      )}
    </Dialog>
  );
}
