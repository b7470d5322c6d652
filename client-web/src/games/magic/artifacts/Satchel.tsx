import bag from "icon:swap-bag";
import { draft } from "@/browser/drafts";
import { CardRow } from "@/cards/CardRow";
import { CORNERS, cornerOf, inDeckOrder } from "@/cards/deck";
import { aftermathOf, dismissAftermath } from "@/games/magic/casting/aftermath";
import { Builder, lacking } from "@/games/magic/casting/Builder";
import { Burning } from "@/games/magic/casting/Burning";
import { isComplete, type Laying, stillHeld } from "@/games/magic/casting/laying";
import { PendingCast } from "@/games/magic/casting/PendingCast";
import { AsterismRules } from "@/games/magic/rules/parts";
import type { Character } from "@/protocol";
import { goTo } from "@/shell/route";
import { send } from "@/store/commands";
import { castOf } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { RuleNote } from "@/ui/Rule";
import { counted, listed } from "@/ui/words";
import { purseOf, satchelOf } from "./goods";
import { Purse } from "./Purse";
import { ArtifactRules } from "./rules";
import { openTrade } from "./TradeDialog";

function Casting({ character }: { character: Character }) {
  const saved = draft<Laying>(`artifacts/${character.id}`, {});
  const cards = satchelOf(character);
  const laid = stillHeld(saved.value, cards, []);
  const aftermath = aftermathOf(character);
  const wanting = CORNERS.filter((corner) => !cards.some((card) => cornerOf(card) === corner));

  function lay(next: Laying) {
    dismissAftermath(character);
    saved.value = next;
  }

  async function begin() {
    if (!isComplete(laid)) return;
    if (await send({ type: "cast.begin", character: character.id, source: "satchel", ...laid }))
      saved.value = {};
  }

  if (cards.length === 0) {
    return (
      <>
        {aftermath && <Burning aftermath={aftermath} />}
        <Empty
          icon={bag}
          title="The satchel is empty"
          text="Enchanted cards come as loot, from a market or from a friend. Any three that make an asterism cast a spell, once."
        />
      </>
    );
  }
  const obstacle =
    wanting.length > 0 && `This satchel needs ${listed(wanting.map((corner) => `a ${corner}`))}.`;
  return (
    <>
      <Builder
        title={`In the satchel · ${counted(cards.length, "artifact")}`}
        cards={cards}
        innate={[]}
        laid={laid}
        onChange={lay}
        idle={aftermath && <Burning aftermath={aftermath} />}
      />
      <div class="next-step">
        <Button
          kind="gold"
          wide
          off={obstacle || (view.rest && "Nobody casts during a rest.") || lacking(laid)}
          detail="You aim once you know the spell. All three turn to ash."
          onClick={begin}
        >
          Lay the artifacts
        </Button>
      </div>
    </>
  );
}

/** A character's artifacts and gold. The cards lie on leather, so that nobody takes them for the hand. */
export function Satchel({ character }: { character: Character }) {
  const cast = castOf(character);
  const cards = satchelOf(character);
  return (
    <div class="satchel stack">
      {cast ? (
        <>
          <PendingCast cast={cast} />
          {cards.length > 0 && (
            <div class="satchel-leather stack tight">
              <h2 class="eyebrow">Still in the satchel</h2>
              <CardRow label="Still in the satchel" cards={inDeckOrder(cards)} size="small" />
            </div>
          )}
        </>
      ) : (
        <>
          <div class="row">
            <p class="satchel-purse">
              <Purse sum={purseOf(character)} />
            </p>
            {!character.hidden && <Button onClick={() => openTrade(character)}>Give or trade</Button>}
            {view.market && <Button onClick={() => goTo("market", character.id)}>Market</Button>}
          </div>
          <Casting character={character} />
          <RuleNote title="How artifacts work">
            <AsterismRules />
            <ArtifactRules />
          </RuleNote>
        </>
      )}
    </div>
  );
}
