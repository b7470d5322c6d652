import { lazy } from "@/shell/lazy";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { Exports } from "./Exports";
import type { Subject } from "./transfer";

const Import = lazy(async () => (await import("./Import")).Import);

/** The buttons that take the spell list and the DM's spell books to and from spreadsheets. */
export function SpreadsheetTools() {
  const importing = (subject: Subject, title: string) => () =>
    openDialog((close) => (
      <Dialog title={title} wide onClose={close}>
        <Import subject={subject} onDone={close} />
      </Dialog>
    ));
  const exporting = () =>
    openDialog((close) => (
      <Dialog title="Export to a spreadsheet" onClose={close}>
        <Exports />
      </Dialog>
    ));
  return (
    <section class="panel stack">
      <h2>Spreadsheets</h2>
      <p class="muted">
        Bring in a list or spell books of your own, in any usual layout, or take this list out to edit it.
      </p>
      <div class="row">
        <Button onClick={importing("spell-list", "Import a spell list")}>Import a list</Button>
        <Button onClick={importing("catalogue", "Import spell books")}>Import spell books</Button>
        <Button onClick={exporting}>Export</Button>
      </div>
    </section>
  );
}
