import { useDesktop } from "@/browser/useMedia";
import { forDm } from "@/shell/lazy";
import { Slot } from "@/shell/Slot";
import { ChronicleColumn } from "@/table/chronicle/Chronicle";
import { Column } from "@/ui/Column";
import { Party } from "./Party";
import { Stage } from "./Stage";

const Moves = forDm(async () => (await import("./Moves")).Moves);

export function TablePage() {
  const desktop = useDesktop();
  return (
    <div class="table">
      <div class="table-middle column">
        <Slot of="table.head" />
        <Stage />
      </div>
      <Moves />
      <Column title="Party">
        <Party />
        <Slot of="table.decks" />
      </Column>
      {desktop && <ChronicleColumn />}
    </div>
  );
}
