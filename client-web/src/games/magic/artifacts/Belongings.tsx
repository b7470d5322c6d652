import bag from "icon:swap-bag";
import { CardRow } from "@/cards/CardRow";
import { inDeckOrder } from "@/cards/deck";
import type { Character } from "@/protocol";
import { isDm, view } from "@/store/view";
import { Icon } from "@/ui/Icon";
import { Secret, secretsHidden } from "@/ui/Secret";
import { counted } from "@/ui/words";
import { purseOf, satchelOf } from "./goods";
import { Purse } from "./Purse";

/** In a character's box in the party: how full the satchel is and, for those who may know, what is in it. */
export function Belongings({ character }: { character: Character }) {
  const count = view.satchel_counts[character.id] ?? 0;
  const known = character.id in view.satchels && !secretsHidden.value;
  if (count === 0 && !(known && purseOf(character) > 0)) return null;
  const contents = (
    <div class="satchel-leather satchel-small stack tight">
      <p class="row spread small">
        <span class="purse">
          <Icon of={bag} />
          {counted(count, "artifact")} in the satchel
        </span>
        {known && <Purse sum={purseOf(character)} />}
      </p>
      {known && count > 0 && (
        <CardRow label={`${character.name}’s satchel`} cards={inDeckOrder(satchelOf(character))} />
      )}
    </div>
  );
  return known && isDm() ? <Secret title="">{contents}</Secret> : contents;
}
