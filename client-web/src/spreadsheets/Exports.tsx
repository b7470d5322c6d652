import { Button } from "@/ui/Button";
import { toastError } from "@/ui/notices";
import { downloadXlsx, type Exported, exportAddress } from "./transfer";

export function Exports() {
  return (
    <>
      <p class="muted">Edit these in any spreadsheet and import them again. Keep them from your players.</p>
      <Export
        subject="spell-list"
        title="The spell list"
        text="Every asterism, with your inversions and notes."
      />
      <Export
        subject="catalogue"
        title="Your own spells"
        text="Your homebrew and imported books, with their descriptions."
      />
    </>
  );
}

export function Export({
  subject,
  seat,
  title,
  text,
}: {
  subject: Exported;
  seat?: string;
  title: string;
  text: string;
}) {
  return (
    <section class="panel row" aria-label={title}>
      <div class="grow">
        <h3>{title}</h3>
        <p class="muted small">{text}</p>
      </div>
      <div class="row">
        <Button onClick={() => downloadXlsx(subject, seat).catch(toastError)}>Excel</Button>
        <a class="button button-plain" href={exportAddress(subject, "excel-csv", seat)} download>
          CSV
        </a>
      </div>
    </section>
  );
}
