import { useDesktop } from "@/browser/useMedia";
import { Slot } from "@/shell/Slot";
import { isDm } from "@/store/view";
import { ChronicleColumn } from "@/table/chronicle/Chronicle";
import { Column } from "@/ui/Column";
import { Party } from "./Party";
import { Stage } from "./Stage";

export function TablePage() {
  const desktop = useDesktop();
  return (
    <div class="table">
      <div class="table-middle column">
        <Slot of="table.head" />
        <Stage />
      </div>
      {isDm() && (
        <fieldset class="table-actions" aria-label="The DM's moves">
          <Slot of="table.actions" />
        </fieldset>
      )}
      <Column title="Party">
        <Party />
        <Slot of="table.decks" />
      </Column>
      {desktop && <ChronicleColumn />}
    </div>
  );
}
