import { useState } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { CardRow } from "@/cards/CardRow";
import { DECK, inDeckOrder } from "@/cards/deck";
import { aftermathOf, dismissAftermath } from "@/games/magic/casting/aftermath";
import { aimAt } from "@/games/magic/casting/aim";
import { Builder, lacking } from "@/games/magic/casting/Builder";
import { Burning } from "@/games/magic/casting/Burning";
import { isComplete, type Laying, stillHeld } from "@/games/magic/casting/laying";
import { PendingCast } from "@/games/magic/casting/PendingCast";
import { rememberTarget, TargetField } from "@/games/magic/casting/TargetField";
import { Refill } from "@/games/magic/rests/Refill";
import { AsterismRules, HandRules, LayingRules } from "@/games/magic/rules/parts";
import type { Character } from "@/protocol";
import { lazy } from "@/shell/lazy";
import { Slot } from "@/shell/Slot";
import { send } from "@/store/commands";
import { castOf, handOf, hasFreeRefill, keepsRefill, playsRealCards } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { RuleNote } from "@/ui/Rule";

const NamingBuilder = lazy(async () => (await import("@/games/magic/real/NamingBuilder")).NamingBuilder);

/** A caster's own screen: whichever of casting, answering or refilling is theirs to do now. */
export function Hand({ character }: { character: Character }) {
  const [refilling, setRefilling] = useState(false);
  const cast = castOf(character);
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
  if (view.rest) return <Refill character={character} />;
  const free = hasFreeRefill(character);
  if (!free && !(keepsRefill(character) && character.hit_dice > 0)) return <Casting character={character} />;
  return (
    <>
      <div class="panel row">
        <p class="grow small">
          Your refill from the {free ? "long rest" : "short rest, for a hit die,"} keeps until you next cast
          or rest.
        </p>
        <Button onClick={() => setRefilling(!refilling)}>{refilling ? "Not now" : "Refill now"}</Button>
      </div>
      {refilling ? <Refill character={character} /> : <Casting character={character} />}
    </>
  );
}

function Casting({ character }: { character: Character }) {
  const target = draft(`target/${character.id}`, "");
  const saved = draft<Laying>(`laying/${character.id}`, {});
  const hand = handOf(character);
  const laid = stillHeld(saved.value, playsRealCards() ? DECK : hand, character.innate);
  const obstacle = view.obstacles[character.id];
  const aftermath = aftermathOf(character);

  function lay(next: Laying) {
    dismissAftermath(character);
    saved.value = next;
  }

  async function begin() {
    if (!isComplete(laid)) return;
    const aim = target.value.trim();
    if (!(await send({ type: "cast.begin", character: character.id, ...aimAt(aim), ...laid }))) return;
    rememberTarget(aim);
    target.value = "";
    saved.value = {};
  }

  const Cards = playsRealCards() ? NamingBuilder : Builder;
  const off = obstacle ? "This hand cannot cast." : !target.value.trim() ? "Name a target." : lacking(laid);
  return (
    <>
      <TargetField value={target.value} onChange={(next) => (target.value = next)} />
      <Cards
        title={`${character.name} · ${hand.length} of ${character.hand_max} cards`}
        cards={hand}
        innate={character.innate}
        laid={laid}
        onChange={lay}
        idle={aftermath && <Burning aftermath={aftermath} />}
      >
        {obstacle && <p class="panel small">{obstacle}</p>}
        <Slot of="builder.hints" character={character} laid={laid} lay={lay} />
      </Cards>
      <div class="next-step">
        <Button kind="gold" wide off={off} onClick={begin}>
          Lay the asterism
        </Button>
      </div>
      <RuleNote title="How casting works">
        <AsterismRules />
        <LayingRules />
        <HandRules />
      </RuleNote>
    </>
  );
}
