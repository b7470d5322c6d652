import { goTo } from "@/shell/route";
import { Slot } from "@/shell/Slot";
import { characterById } from "@/store/game";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";

/** The DM's repairs to one character. */
export function MemberDialog({ id, close }: { id: string; close: () => void }) {
  const character = characterById(id);
  if (!character) return null;
  const visit = (...tab: string[]) => {
    close();
    goTo("character", id, ...tab);
  };
  return (
    <Dialog title={character.name} onClose={close}>
      <Slot of="party.repairs" character={character} />
      <div class="columns">
        <Button onClick={() => visit()}>Act for them</Button>
        <Button onClick={() => visit("sheet")}>Open the sheet</Button>
        <Slot of="party.actions" character={character} />
      </div>
    </Dialog>
  );
}
