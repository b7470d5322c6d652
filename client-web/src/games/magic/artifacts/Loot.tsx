import { useState } from "preact/hooks";
import { CardButton } from "@/cards/Card";
import { type CardId, inDeckOrder, keyed, theCard } from "@/cards/deck";
import { Choice } from "@/forms/Choice";
import { Form, NumberField } from "@/forms/fields";
import { Stepper } from "@/forms/Stepper";
import type { Character } from "@/protocol";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { isMine, visibleCharacters } from "@/store/game";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { Secret } from "@/ui/Secret";
import { counted } from "@/ui/words";
import { gold, purseOf, satchelOf } from "./goods";
import { PickedCards } from "./PickedCards";

function NewCards({ character }: { character: Character }) {
  const [cards, setCards] = useState<CardId[]>([]);
  const [random, setRandom] = useState(0);
  const count = cards.length + random;

  async function give() {
    if (!(await send({ type: "satchel.give", character: character.id, cards, random }))) return;
    setCards([]);
    setRandom(0);
  }

  return (
    <>
      <div class="trade-half">
        <PickedCards adding="Choose a card" value={cards} onChange={setCards} />
        <Stepper label="Random cards" min={0} max={limits.hand} value={random} onChange={setRandom} />
      </div>
      <Button kind="gold" wide off={count === 0 && "Choose a card, or some at random."} onClick={give}>
        Give {count > 0 ? counted(count, "card") : "cards"} to {character.name}
      </Button>
    </>
  );
}

function Gold({ character }: { character: Character }) {
  const [sum, setSum] = useState<number | null>(null);
  const held = purseOf(character);
  const off = sum === null && "Type a sum first, as a whole number.";

  async function leave(total: number) {
    if (await send({ type: "purse.set", character: character.id, gold: total })) setSum(null);
  }

  return (
    <Form onSubmit={() => sum !== null && leave(held + sum)}>
      <div class="row loot-gold">
        <div class="grow">
          <NumberField label="Gold" min={0} max={limits.gold} value={sum} onChange={setSum} />
        </div>
        <Button submit off={off}>
          Add
        </Button>
        <Button
          off={off || ((sum ?? 0) > held && `The purse holds only ${gold(held)}.`)}
          onClick={() => leave(held - (sum ?? 0))}
        >
          Take
        </Button>
        <Button off={off} onClick={() => leave(sum ?? 0)}>
          Set
        </Button>
      </div>
    </Form>
  );
}

function Held({ character }: { character: Character }) {
  const cards = inDeckOrder(satchelOf(character));

  async function take(card: CardId) {
    const body = `${character.name} loses ${theCard(card)}.`;
    if (await confirm({ title: "Take it away?", body, action: "Take it", danger: true })) {
      await send({ type: "satchel.take", character: character.id, cards: [card] });
    }
  }

  return (
    <Secret
      title={`${character.name} has ${counted(cards.length, "artifact")} and ${gold(purseOf(character))}`}
    >
      {cards.length > 0 && (
        <div class="card-grid">
          {keyed(cards).map(({ card, key }) => (
            <CardButton
              key={key}
              card={card}
              label={`Take away ${theCard(card)}`}
              onClick={() => take(card)}
            />
          ))}
        </div>
      )}
    </Secret>
  );
}

/** The DM's hand in satchels and purses. */
export function Loot({ character: first }: { character?: string }) {
  const all = visibleCharacters();
  const [chosen, setChosen] = useState(first);
  const character = all.find(({ id }) => id === chosen) ?? all.find((each) => !isMine(each)) ?? all[0];
  if (!character) return <p class="muted">There is nobody to give loot to yet. Invite your players first.</p>;
  const options = all.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      <Choice label="For" options={options} value={character.id} onChange={setChosen} />
      <NewCards character={character} />
      <Gold character={character} />
      <Held character={character} />
    </>
  );
}
