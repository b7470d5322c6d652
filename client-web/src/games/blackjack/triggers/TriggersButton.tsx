import type { Character } from "@/protocol";
import { lazy } from "@/shell/lazy";
import { actsFor } from "@/store/game";
import { view } from "@/store/view";
import { Button, type ButtonProps } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";

const Triggers = lazy(async () => (await import("./Triggers")).Triggers);

export function TriggersButton({ character, kind }: { character: Character } & Pick<ButtonProps, "kind">) {
  const count = view.triggers.filter((trigger) => trigger.character === character.id).length;
  const open = () =>
    openDialog(
      (close) => (
        <Dialog title={`${character.name}’s triggers`} onClose={close}>
          <Triggers character={character} />
        </Dialog>
      ),
      () => actsFor(character.id),
    );
  return (
    <Button kind={kind} onClick={open}>
      {count > 0 ? `Triggers (${count})` : "Triggers"}
    </Button>
  );
}
