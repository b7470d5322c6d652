import type { Character } from "@/protocol";
import { lazy } from "@/shell/lazy";
import { Move } from "@/shell/Move";
import { isMine } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { openDialog } from "@/ui/Dialog";
import { Secret } from "@/ui/Secret";
import { castAsNpc, showingInWords } from "./signatures";
import { villainOf } from "./villainOf";

const NpcDialog = lazy(async () => (await import("./NpcDialog")).NpcDialog);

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

function NpcsSpells({ character }: { character: Caster }) {
  return (
    <Secret title="Signature spells" cover={null}>
      <div class="row">
        <Spells caster={character} />
      </div>
    </Secret>
  );
}

export const NpcButton = () => (
  <Move hint="Any spell, by name" onClick={() => openDialog((close) => <NpcDialog close={close} />)}>
    NPC casts
  </Move>
);

export const MembersSpells = ({ character }: { character: Character }) =>
  isMine(character) && villainOf(character) ? <NpcsSpells character={character} /> : null;

/** Out of its turn, a foe casts from "NPC casts". */
export function ActingFoesSpells() {
  const foe = view.foes.find(({ id }) => id === view.fight?.turn);
  if (!foe || !villainOf(foe)) return null;
  return (
    <div class="fight">
      <NpcsSpells character={foe} />
    </div>
  );
}
