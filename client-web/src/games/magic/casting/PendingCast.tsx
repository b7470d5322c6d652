import { useRescuedFocus } from "@/browser/useRescuedFocus";
import { Triangle } from "@/cards/Triangle";
import type { Cast, Character } from "@/protocol";
import { forDm } from "@/shell/lazy";
import { send } from "@/store/commands";
import { characterById, isMine, visibleCharacters } from "@/store/game";
import { isDm } from "@/store/view";
import { Button } from "@/ui/Button";
import { Ruling } from "@/ui/Rule";
import { Answers, about } from "./Answers";
import { Chore } from "./Chore";
import { CheckMade } from "./checks";
import { lentIn } from "./lent";
import { SpellText } from "./SpellText";
import "./cast.css";

const DmSide = forDm(async () => (await import("./DmSide")).DmSide);

export const waitsForMe = (cast: Cast): boolean =>
  cast.stage === "laid" ? isDm() : isMine(characterById(cast.character));

export function awaitedBy(cast: Cast): string {
  if (waitsForMe(cast)) return "you";
  return (cast.stage !== "laid" && characterById(cast.character)?.name) || "the DM";
}

/** A cast between the laying of its cards and their burning, as this seat may see and answer it. */
export function PendingCast({ cast }: { cast: Cast }) {
  const heading = useRescuedFocus<HTMLHeadingElement>(cast.stage);
  const caster = characterById(cast.character);
  if (!caster || !visibleCharacters().includes(caster)) return null;
  return (
    <section class={`cast stack ${cast.spell ? "cast-named" : ""}`} aria-label={`${caster.name}'s cast`}>
      <h2 ref={heading} tabIndex={-1} class="eyebrow centred">
        Waiting for {awaitedBy(cast)}
      </h2>
      <Triangle laid={cast} lent={lentIn(cast)} turning />
      <Aim cast={cast} caster={caster} />
      <Chore of={cast} />
      {cast.failed_cancel && <CheckMade check={cast.failed_cancel} />}
      {isDm() ? (
        <DmSide cast={cast} caster={caster} />
      ) : isMine(caster) ? (
        <CasterSide cast={cast} caster={caster} />
      ) : (
        // Only a lender is sent another's spell.
        cast.spell && <SpellText spell={cast.spell} cast={cast} caster={caster} />
      )}
    </section>
  );
}

export interface Props {
  cast: Cast;
  caster: Character;
}

function Aim({ cast, caster }: Props) {
  const whom = isMine(caster) && !isDm() ? "you" : <b>{caster.name}</b>;
  const state = {
    laid: <>Laid by {whom}</>,
    revealed: <>Gathering inside {whom}</>,
    erupting: <>Breaking out of {whom}</>,
  };
  return (
    <p class="centred cast-aim">
      {state[cast.stage]}
      {cast.target && (
        <>
          , aimed at <b>{cast.target}</b>
        </>
      )}
      {cast.source === "hand" ? `\u00a0·\u00a0DC\u00a0${cast.dc}` : " · from the satchel"}
    </p>
  );
}

export function Defaults({ cast }: { cast: Cast }) {
  if (!cast.defaults?.length) return null;
  return (
    <p class="muted small centred">
      <Ruling>{cast.defaults.join(" ")}</Ruling>
    </p>
  );
}

function CasterSide({ cast, caster }: Props) {
  if (!cast.spell) {
    return (
      <div class="stack answers">
        <p class="muted centred">
          The DM is reading your cards. Until the spell is named, you can change your mind.
        </p>
        <Button wide onClick={() => send({ type: "cast.void", ...about(cast) })}>
          Take it back
        </Button>
      </div>
    );
  }
  return (
    <>
      <SpellText spell={cast.spell} cast={cast} caster={caster} discovery={cast.new_discovery} />
      <Answers key={cast.stage} cast={cast} />
      <Defaults cast={cast} />
    </>
  );
}
