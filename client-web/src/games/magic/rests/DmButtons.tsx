import { send } from "@/store/commands";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";

export function BeginRest() {
  const off =
    (view.rest && "The party is resting.") || (view.casts.length > 0 && "Finish the pending cast first.");
  return (
    <>
      <Button off={off} onClick={() => send({ type: "rest.begin", kind: "short" })}>
        Short rest
      </Button>
      <Button off={off} onClick={() => send({ type: "rest.begin", kind: "long" })}>
        Long rest
      </Button>
    </>
  );
}

export function EndRest() {
  return (
    <div class="next-step">
      <Button kind="gold" wide onClick={() => send({ type: "rest.end" })}>
        End the rest
      </Button>
    </div>
  );
}
