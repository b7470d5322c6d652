import { Fragment } from "preact";
import { aftermathOf } from "@/games/magic/casting/aftermath";
import type { Character, ReadySpell } from "@/protocol";
import { hasMovedOnFor, isFresh, lastWordOn } from "@/shell/stage";
import { castOf, characterById, isMine } from "@/store/game";
import { isDm, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { Dialog, openDialog } from "@/ui/Dialog";
import { Opener } from "@/ui/Opener";
import { Secret, secretsHidden } from "@/ui/Secret";
import { RollForm } from "./RollForm";
import "./resolving.css";

const castHere = ({ character }: ReadySpell): boolean =>
  character ? isMine(characterById(character)) : isDm();

/** Another's spell, or one that was passed over, is a step away. */
const waitsHere = (spell: ReadySpell): boolean => castHere(spell) && isFresh(spell.cast);

export function openRoll(spell: ReadySpell) {
  openDialog(
    (close) => (
      <Dialog title={spell.title} onClose={close}>
        <RollForm spell={spell} gold onRolled={close} />
      </Dialog>
    ),
    () => (spell.again ? view.lasting_spells : view.ready_spells).some(({ cast }) => cast === spell.cast),
  );
}

/** On the caster's own page, until they have something new to do. It is still on the table's page then. */
export function OwnUnrolled({ character }: { character: Character }) {
  const isCurrent = ({ cast }: ReadySpell) => {
    const word = lastWordOn(cast);
    return word !== undefined && !hasMovedOnFor(character.id, word);
  };
  if (castOf(character) || (view.foes.length === 0 && !aftermathOf(character))) return null;
  return (
    <>
      {view.ready_spells
        .filter((spell) => spell.character === character.id && isCurrent(spell))
        .map((spell) => (
          <section key={spell.cast} class="resolving panel stack tight" aria-label="A spell to resolve">
            <h2 class="eyebrow">{spell.title}</h2>
            <RollForm spell={spell} gold={castHere(spell) && view.casts.length === 0} />
          </section>
        ))}
    </>
  );
}

/** The spells that have gone off, and wait for their dice. */
export function Unrolled() {
  const Frame = isDm() ? Secret : Fragment;
  return (
    <>
      {view.ready_spells.map((spell) => (
        <section
          key={spell.cast}
          class={classes("resolving", !isDm() && "panel stack", !isFresh(spell.cast) && "resolving-old")}
          aria-label="A spell to resolve"
        >
          <Frame title="" cover={null}>
            {waitsHere(spell) ? (
              <>
                <h2 class="eyebrow">{spell.title}</h2>
                <RollForm spell={spell} gold={view.casts.length === 0} />
              </>
            ) : (
              <div class="opener-box resolving-line">
                <p>
                  <b>{spell.title}</b> waits for its dice.
                </p>
                <Opener label={`Resolve ${spell.title}`} onClick={() => openRoll(spell)} />
              </div>
            )}
          </Frame>
        </section>
      ))}
    </>
  );
}

/** A button for each of a character's spells in play that can strike again. */
export function Lasting({ character }: { character: Character }) {
  const spells = view.lasting_spells.filter((spell) => spell.character === character.id);
  if (spells.length === 0 || (isDm() && secretsHidden.value)) return null;
  return (
    <fieldset class="row prompt-idle prompt-chips" aria-label="Spells that can strike again">
      {spells.map((spell) => (
        <Button key={spell.cast} label={`${spell.title} again`} onClick={() => openRoll(spell)}>
          {spells.length > 1 ? `${spell.title} again` : "Again"}
        </Button>
      ))}
    </fieldset>
  );
}
