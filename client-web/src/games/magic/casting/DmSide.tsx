import { theCard } from "@/cards/deck";
import { Slot } from "@/shell/Slot";
import { characterById, isMine } from "@/store/game";
import { Secret } from "@/ui/Secret";
import { listed } from "@/ui/words";
import { DmControls, isGap } from "./DmControls";
import { Defaults, type Props } from "./PendingCast";
import { SpellText } from "./SpellText";

export function DmSide({ cast, caster }: Props) {
  const shared = cast.stage !== "laid" && !isMine(caster);
  const lender = characterById(cast.lender ?? "");
  const knowers = listed(["you", caster.name, ...(lender ? [lender.name] : [])]);
  return (
    <>
      <Secret title={shared ? `Only ${knowers} see this` : undefined}>
        {cast.spell && <SpellText key={cast.spell.name} spell={cast.spell} cast={cast} caster={caster} />}
        {cast.fizzles && (
          <p class="centred">Your list says that these cards fizzle: they burn, and nothing happens.</p>
        )}
        {isGap(cast) && <p class="centred">Your list has a gap here. Name a spell, or rule a fizzle.</p>}
        <Defaults cast={cast} />
        {!!cast.inverts?.length && (
          <p class="small centred">
            For you alone: {listed(cast.inverts.map(theCard))} will turn upside down in the flames.
          </p>
        )}
        <Slot of="cast.secret" cast={cast} />
      </Secret>
      <DmControls key={cast.stage} cast={cast} caster={caster} />
    </>
  );
}
