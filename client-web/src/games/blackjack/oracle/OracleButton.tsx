import { lazy } from "@/shell/lazy";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";

const OracleForm = lazy(async () => (await import("./OracleForm")).OracleForm);

export function OracleButton() {
  const open = () =>
    openDialog((close) => (
      <Dialog title="X-in-6 or oracle" onClose={close}>
        <OracleForm />
      </Dialog>
    ));
  return (
    <Button kind="quiet" onClick={open}>
      X-in-6 or oracle
    </Button>
  );
}
