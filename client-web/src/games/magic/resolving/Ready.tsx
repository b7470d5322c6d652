import { Fragment } from "preact";
import { aftermathOf } from "@/games/magic/casting/aftermath";
import type { Character, ReadySpell } from "@/protocol";
import { forDm } from "@/shell/lazy";
import { castOf, characterById, isMine } from "@/store/game";
import { isDm, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { Dialog, openDialog } from "@/ui/Dialog";
import { Secret, secretsHidden } from "@/ui/Secret";
import { RollForm } from "./RollForm";
import "./resolving.css";

export const PutAway = forDm(async () => (await import("./Strikes")).PutAway);

const castHere = ({ character }: ReadySpell): boolean =>
  character ? isMine(characterById(character)) : isDm();

/** Everyone's that this seat may roll for, or one character's. */
const readyOf = (character: Character | undefined, again: boolean): ReadySpell[] =>
  view.ready_spells.filter(
    (spell) => !!spell.again === again && (!character || spell.character === character.id),
  );

/** The spells that have gone off, and wait for their dice. */
export function Unrolled({ character }: { character?: Character }) {
  const framed = isDm() && !character;
  const Frame = framed ? Secret : Fragment;
  // It gives way to the caster's next spell, and is still on the table's page.
  if (character && (castOf(character) || (view.foes.length === 0 && !aftermathOf(character)))) return null;
  return (
    <>
      {readyOf(character, false).map((spell) => (
        <section
          key={spell.cast}
          class={framed ? "resolving" : "resolving panel stack"}
          aria-label="A spell to resolve"
        >
          <Frame title="" cover={null}>
            <div class="row spread">
              <h2 class="eyebrow">{spell.title}</h2>
              <PutAway cast={spell.cast} />
            </div>
            <RollForm spell={spell} gold={castHere(spell) && view.casts.length === 0} />
          </Frame>
        </section>
      ))}
    </>
  );
}

function strikeAgain(spell: ReadySpell) {
  openDialog((close) => (
    <Dialog title={spell.title} onClose={close}>
      <RollForm spell={spell} gold onRolled={close} />
    </Dialog>
  ));
}

/** A button for each spell in play that can strike again. */
export function Lasting({ character }: { character?: Character }) {
  const spells = readyOf(character, true);
  if (spells.length === 0 || (isDm() && secretsHidden.value)) return null;
  return (
    <fieldset
      class={classes("resolving row", character && "prompt-idle")}
      aria-label="Spells that can strike again"
    >
      {spells.map((spell) => (
        <Button key={spell.cast} kind="chip" onClick={() => strikeAgain(spell)}>
          {spell.title} again
        </Button>
      ))}
    </fieldset>
  );
}
