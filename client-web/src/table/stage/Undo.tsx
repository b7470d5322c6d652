import type { UndoView } from "@/protocol";
import { send } from "@/store/commands";
import { seatById } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { Secret, secretsHidden } from "@/ui/Secret";
import { listed } from "@/ui/words";
import "./moves.dm.css";

async function takeBack({ step, text, seen_by }: UndoView) {
  const witnesses = seen_by.flatMap((seat) => seatById(seat)?.name ?? []);
  const body = (
    <>
      <Secret title="The latest step">
        <p>{text}</p>
      </Secret>
      <p class="muted">
        {witnesses.length > 0 ? `Already seen by ${listed(witnesses)}.` : "Nobody else has seen it."} Cards,
        sheets and settings go back; what was said and learned stays.
      </p>
    </>
  );
  if (
    await confirm({
      title: "Undo this?",
      body,
      action: "Take it back",
      lasts: () => view.undo?.step === step,
    })
  )
    await send({ type: "undo", step });
}

export function Undo() {
  const { undo } = view;
  return (
    <Button
      off={!undo && "There is nothing to undo."}
      detail={undo && !secretsHidden.value && <span class="undo-step">{undo.text}</span>}
      onClick={() => undo && takeBack(undo)}
    >
      Undo
    </Button>
  );
}
