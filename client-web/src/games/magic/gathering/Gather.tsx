import { useState } from "preact/hooks";
import { type CardId, keyed } from "@/cards/deck";
import { isBusy } from "@/games/fight/fighters";
import { loanAskedBy } from "@/games/magic/lending/loans";
import { cardsMarked, DiscardPicker, whyStuck } from "@/games/magic/rests/DiscardPicker";
import type { Character } from "@/protocol";
import { Slot } from "@/shell/Slot";
import { send } from "@/store/commands";
import { handOf } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";

/** In place of the triangle, for a hand that cannot cast in a fight. */
export function Gather({ character, suggested }: { character: Character; suggested: CardId[] }) {
  const [marked, setMarked] = useState(keyed(suggested).map(({ key }) => key));
  const discard = cardsMarked(character, marked);
  const draws = Math.max(0, character.hand_max - handOf(character).length + discard.length);
  const isNext = view.fight?.turn === character.id && !loanAskedBy(character) && !isBusy();
  return (
    <>
      <p class="small">
        {whyStuck(character)} {suggested.length > 0 && "Tap a card to keep it."}
      </p>
      <DiscardPicker character={character} marked={marked} onChange={setMarked} />
      <div class="next-step">
        <Button
          kind={isNext ? "gold" : "plain"}
          wide
          detail={`Discard ${discard.length}, draw ${draws} · your action`}
          onClick={() => send({ type: "hand.gather", character: character.id, discard })}
        >
          Gather
        </Button>
      </div>
      <Slot of="builder.hints" character={character} laid={{}} lay={() => {}} />
    </>
  );
}
