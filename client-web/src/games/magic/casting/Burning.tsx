import { useRescuedFocus } from "@/browser/useRescuedFocus";
import { CORNERS } from "@/cards/deck";
import { Triangle } from "@/cards/Triangle";
import type { Character } from "@/protocol";
import { isMine, visibleCharacters } from "@/store/game";
import { useQuery } from "@/store/queries";
import { isDm, view } from "@/store/view";
import { Secret } from "@/ui/Secret";
import type { Aftermath } from "./aftermath";
import { Chore } from "./Chore";
import { CopyForAvrae } from "./CopyForAvrae";
import { CheckMade } from "./checks";
import { lentIn } from "./lent";
import { SpellEffect } from "./SpellText";
import "./cast.css";

const BURNED = { cast: CORNERS, fizzled: CORNERS, cancelled: ["cathexis"], voided: [] } as const;

/** What the spell does, from the caster's journal, which took it down at the reveal. */
function Effect({ name, caster }: { name: string; caster: Character }) {
  const journal = useQuery({ type: "journal", character: caster.id, search: name }, []);
  const seen = journal.data?.entries
    .flatMap(({ sightings }) => sightings)
    .find(({ spell }) => spell?.name === name);
  return <SpellEffect digest={seen?.spell?.digest} caster={caster} />;
}

/** The asterism burning, and what came of it. */
export function Burning({ aftermath: { ended, check } }: { aftermath: Aftermath }) {
  const section = useRescuedFocus<HTMLElement>(ended.id, { preventScroll: true });
  const caster = visibleCharacters().find(({ id }) => id === ended.character);
  if (!caster) return null;
  const wentOff = ended.outcome === "cast";
  const story = (
    <div class="stack tight centred">
      {wentOff && ended.spell && <h2 class="spell-name">{ended.spell.name}</h2>}
      <p>{ended.text}</p>
      {wentOff && ended.spell && (isDm() || isMine(caster)) && (
        <Effect key={ended.id} name={ended.spell.name} caster={caster} />
      )}
      <CopyForAvrae event={ended} />
    </div>
  );
  const secret = isDm() && ended.spell && !(wentOff && view.settings.discoveries === "party");
  return (
    <section ref={section} tabIndex={-1} class="stack aftermath" aria-label="The last cast">
      <Triangle
        key={ended.id}
        laid={ended.laying}
        inverted={ended.inverted}
        lent={lentIn(ended)}
        burning={BURNED[ended.outcome]}
      />
      <Chore of={ended} />
      {check && <CheckMade check={check} />}
      {secret ? <Secret title="Only you and the caster see this">{story}</Secret> : story}
    </section>
  );
}
