import { goTo } from "@/shell/route";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { CharacterForm } from "./CharacterForm";

function open() {
  openDialog((close) => (
    <Dialog title="New character" onClose={close}>
      <CharacterForm
        onDone={(id) => {
          close();
          goTo("character", id);
        }}
      />
    </Dialog>
  ));
}

export const NewCharacter = () => <Button onClick={open}>New character</Button>;
