import { lazy } from "@/shell/lazy";
import { Button, type ButtonProps } from "@/ui/Button";
import { openDialog } from "@/ui/Dialog";

const FreeSpace = lazy(async () => (await import("./FreeSpace")).FreeSpace);

export const FreeSpaceButton = ({ kind }: Pick<ButtonProps, "kind">) => (
  <Button kind={kind} onClick={() => openDialog((close) => <FreeSpace close={close} />)}>
    Free space
  </Button>
);
