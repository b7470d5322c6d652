import { Dialog, openDialog } from "@/ui/Dialog";
import { Secret } from "@/ui/Secret";
import { SharedLink } from "./SharedLink";

export function showPersonalLink(title: string, key: string, lasts?: () => unknown): void {
  openDialog(
    (close) => (
      <Dialog title={title} onClose={close}>
        <p>Whoever opens this link sits in this seat, so share it with nobody else. It is shown only now.</p>
        <Secret>
          <SharedLink label="Personal link" kind="key" secret={key} leading />
        </Secret>
      </Dialog>
    ),
    lasts,
  );
}
