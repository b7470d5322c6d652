import { lazy } from "@/shell/lazy";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";

const OracleForm = lazy(async () => (await import("./OracleForm")).OracleForm);

export const openOracle = () =>
  openDialog((close) => (
    <Dialog title="Ask the oracle" onClose={close}>
      <OracleForm onClose={close} />
    </Dialog>
  ));

export function OracleButton() {
  return (
    <Button kind="quiet" onClick={openOracle}>
      Ask the oracle
    </Button>
  );
}
