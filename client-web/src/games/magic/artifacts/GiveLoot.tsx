import type { Character } from "@/protocol";
import { lazy } from "@/shell/lazy";
import { Move } from "@/shell/Move";
import { Dialog, openDialog } from "@/ui/Dialog";

const Loot = lazy(async () => (await import("./Loot")).Loot);

export function GiveLoot({ character }: { character?: Character }) {
  const open = () =>
    openDialog((close) => (
      <Dialog title="Loot and gold" onClose={close}>
        <Loot character={character?.id} />
      </Dialog>
    ));
  return (
    <Move hint="Give or take cards and coins" onClick={open}>
      Loot and gold
    </Move>
  );
}
