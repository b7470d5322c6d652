import coins from "icon:two-coins";
import { Icon } from "@/ui/Icon";
import { gold } from "./goods";
import "./artifacts.css";

export function Purse({ sum }: { sum: number }) {
  return (
    <span class="purse">
      <Icon of={coins} />
      {gold(sum)}
    </span>
  );
}
