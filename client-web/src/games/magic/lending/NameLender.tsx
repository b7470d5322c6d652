import type { Slots } from "@/shell/feature";
import { Button } from "@/ui/Button";
import { namedLender, realLendersTo } from "./loans";

/** A real card is lent across the table, so the app only asks by whom. */
export function NameLender({ character, source }: Slots["builder.hints"]) {
  const lenders = realLendersTo(character);
  const named = namedLender(character);
  if (source || lenders.length === 0) return null;
  return (
    <fieldset class="row centred" aria-label="A lent card">
      {lenders.map(({ id, name }) => (
        <Button
          key={id}
          kind="chip"
          pressed={named.value === id}
          onClick={() => (named.value = named.value === id ? "" : id)}
        >
          {name} lent one
        </Button>
      ))}
    </fieldset>
  );
}
