import { Button } from "@/ui/Button";
import { Secret } from "@/ui/Secret";
import { castAsNpc, showingInWords } from "./signatures";
import { villainOf } from "./villainOf";

interface Caster {
  id: string;
  name: string;
}

/** One tap casts. Whom it strikes is picked as it is resolved. */
function Spells({ caster }: { caster: Caster }) {
  return (
    <>
      {villainOf(caster)?.spells.map(({ spell, showing }) => (
        <Button
          key={spell}
          kind="chip"
          label={`${caster.name} casts ${spell}`}
          detail={showingInWords(showing)}
          onClick={() => castAsNpc({ caster: caster.name, fighter: caster.id, spell, showing })}
        >
          {spell}
        </Button>
      ))}
    </>
  );
}

export function NpcsSpells({ character }: { character: Caster }) {
  return (
    <Secret title="Signature spells" cover={null}>
      <div class="row">
        <Spells caster={character} />
      </div>
    </Secret>
  );
}
