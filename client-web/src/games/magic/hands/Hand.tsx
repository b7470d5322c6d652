import { useState } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { useScrollToNew } from "@/browser/useScrollToNew";
import { CardRow } from "@/cards/CardRow";
import { DECK, inDeckOrder } from "@/cards/deck";
import { aftermathOf, dismissAftermath } from "@/games/magic/casting/aftermath";
import { aimAt } from "@/games/magic/casting/aim";
import { Builder, lacking } from "@/games/magic/casting/Builder";
import { Burning } from "@/games/magic/casting/Burning";
import { isComplete, type Laying, stillHeld, without } from "@/games/magic/casting/laying";
import { lentIn } from "@/games/magic/casting/lent";
import { PendingCast } from "@/games/magic/casting/PendingCast";
import { rememberTarget, TargetField } from "@/games/magic/casting/TargetField";
import { loanAskedBy, namedLender, realLenderOf } from "@/games/magic/lending/loans";
import { Refill } from "@/games/magic/rests/Refill";
import { AsterismRules, HandRules, LayingRules } from "@/games/magic/rules/parts";
import type { Character } from "@/protocol";
import type { Slots } from "@/shell/feature";
import { lazy } from "@/shell/lazy";
import { Slot } from "@/shell/Slot";
import { send } from "@/store/commands";
import { castOf, handOf, hasFreeRefill, keepsRefill, playsRealCards } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { RuleNote } from "@/ui/Rule";

const NamingBuilder = lazy(async () => (await import("@/games/magic/real/NamingBuilder")).NamingBuilder);
const Gather = lazy(async () => (await import("@/games/magic/gathering/Gather")).Gather);

/** A caster's own screen: whichever of casting, answering or refilling is theirs to do now. */
export function Hand({ character }: { character: Character }) {
  const [refilling, setRefilling] = useState(false);
  const cast = castOf(character);
  // Each step of a cast begins at the top, and laying may have ended far below.
  useScrollToNew([cast?.id ?? aftermathOf(character)?.ended.id ?? []].flat());
  if (cast && playsRealCards()) return <PendingCast cast={cast} />;
  if (cast) {
    return (
      <>
        <PendingCast cast={cast} />
        <h2 class="eyebrow">Still in hand</h2>
        <CardRow label="Still in hand" cards={inDeckOrder(handOf(character))} size="small" />
      </>
    );
  }
  if (view.rest && !character.enemy) return <Refill character={character} />;
  const free = hasFreeRefill(character);
  if (!free && !(keepsRefill(character) && character.hit_dice > 0)) return <Casting character={character} />;
  return (
    <>
      <Button
        wide
        detail={`${free ? "free" : "for a hit die"}, until you cast or rest`}
        onClick={() => setRefilling(!refilling)}
      >
        {refilling ? "Not now" : "Refill now"}
      </Button>
      {refilling ? <Refill character={character} /> : <Casting character={character} />}
    </>
  );
}

const SPENT = {
  gathering: "You gathered this round. You can cast from the hand in the next.",
  casting: "You have cast this round, and can gather in the next.",
};

function Casting({ character }: { character: Character }) {
  const target = draft(`target/${character.id}`, "");
  const loan = loanAskedBy(character);
  const suggested = view.gathering[character.id]?.discard;
  const aimed = {
    character,
    target: loan?.target ?? target.value.trim(),
    spend() {
      rememberTarget(aimed.target);
      target.value = "";
    },
  };
  return (
    <>
      {!loan && <TargetField value={target.value} onChange={(next) => (target.value = next)} />}
      <Slot of="hand.aimed" {...aimed} />
      {suggested && !loan?.lent ? (
        <Gather key={handOf(character).join()} character={character} suggested={suggested} />
      ) : (
        <LayCards {...aimed} />
      )}
      <Slot of="hand.foot" {...aimed} />
      <RuleNote title="How casting works">
        <AsterismRules />
        <LayingRules />
        <HandRules />
      </RuleNote>
    </>
  );
}

function LayCards({ character, target, spend }: Slots["hand.aimed"]) {
  const saved = draft<Laying>(`laying/${character.id}`, {});
  const hand = handOf(character);
  const loan = loanAskedBy(character);
  const own = stillHeld(
    loan?.lent ? without(saved.value, loan.corner) : saved.value,
    playsRealCards() ? DECK : hand,
    character.innate,
  );
  const laid: Laying = loan?.lent ? { ...own, [loan.corner]: loan.lent.card } : own;
  const obstacle = !loan?.lent && view.obstacles[character.id];
  const spent = view.gathering[character.id]?.spent;
  const aftermath = !loan && aftermathOf(character);

  function lay(next: Laying) {
    dismissAftermath(character);
    saved.value = next;
  }

  async function begin() {
    if (!isComplete(laid)) return;
    const lender = loan?.lent?.by ?? realLenderOf(character);
    if (!(await send({ type: "cast.begin", character: character.id, ...aimAt(target), ...laid, lender })))
      return;
    spend();
    saved.value = {};
    namedLender(character).value = "";
  }

  const Cards = playsRealCards() ? NamingBuilder : Builder;
  const stuck =
    spent && (obstacle || spent === "gathering") ? SPENT[spent] : obstacle && "This hand cannot cast.";
  return (
    <>
      <Cards
        title={`${character.name} · ${hand.length} of ${character.hand_max} cards`}
        cards={hand}
        innate={character.innate}
        laid={laid}
        lent={lentIn({ lender: loan?.lent?.by, lent: loan?.corner })}
        onChange={lay}
        idle={aftermath && <Burning aftermath={aftermath} />}
      >
        {obstacle && <p class="panel small">{obstacle}</p>}
        <Slot of="builder.hints" character={character} laid={laid} lay={lay} borrowed={loan?.lent?.card} />
      </Cards>
      <div class="next-step">
        <Button kind="gold" wide off={stuck || (target ? lacking(laid) : "Name a target.")} onClick={begin}>
          Lay the asterism
        </Button>
      </div>
    </>
  );
}
