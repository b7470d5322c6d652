// What only the DM can do to a fighter.
import { useState } from "preact/hooks";
import { Form, NumberField } from "@/forms/fields";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { NewEffect } from "./DmEffects";
import type { Props } from "./FighterDialog";
import { type Fighter, hasJoined, inTurnOrder } from "./fighters";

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

export function FoeMoves({ fighter: { id, hidden, health, numbers }, finish }: Props) {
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

export function OrderAndEffects({ close, ...props }: Props & { close: () => void }) {
  return (
    <>
      {view.fight && (
        <details open={!hasJoined(props.fighter)}>
          <summary>Place in the order</summary>
          <PlaceInOrder {...props} />
        </details>
      )}
      <details>
        <summary>Add an effect</summary>
        <NewEffect fighter={props.fighter.id} onDone={close} />
      </details>
    </>
  );
}
