import { pickCard } from "@/cards/CardPicker";
import { theCard } from "@/cards/deck";
import { Stepper } from "@/forms/Stepper";
import type { Character } from "@/protocol";
import { send } from "@/store/commands";
import { holdsCards } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { Secret } from "@/ui/Secret";
import { fetchCard, holderOf, MovableCards } from "./moving";

export function Repairs({ character }: { character: Character }) {
  const { id } = character;
  return (
    <>
      {holdsCards(character) && character.deck && <HandRepairs character={character} deck={character.deck} />}

      <Stepper
        label={`Hit dice left, of ${character.level}`}
        min={0}
        max={character.level}
        value={character.hit_dice}
        onChange={(hit_dice) => send({ type: "hit_dice.set", character: id, hit_dice })}
      />
    </>
  );
}

function HandRepairs({ character: { id, name }, deck }: { character: Character; deck: string }) {
  async function give() {
    const card = await pickCard(`A card for ${name}`);
    if (!card) return;
    const owner = holderOf(card, deck, `hand:${id}`)?.owner;
    const body = (
      <Secret>
        <p>
          {owner} holds {theCard(card)}, and would lose it to {name}.
        </p>
      </Secret>
    );
    if (!owner || (await confirm({ title: "Take it from another hand?", body, action: "Take it" })))
      await fetchCard(card, deck, `hand:${id}`);
  }

  async function dealAgain() {
    const body = `${name}'s cards go back into the pile, and a full hand is dealt.`;
    if (await confirm({ title: "Deal again?", body, action: "Deal" }))
      await send({ type: "hand.deal", character: id });
  }

  return (
    <>
      <Secret title={`Only you and ${name} see this`}>
        {view.obstacles[id] && <p class="small">{view.obstacles[id]}</p>}
        <MovableCards deck={deck} from={`hand:${id}`} />
      </Secret>
      <div class="columns">
        <Button onClick={() => send({ type: "hand.draw", character: id, count: 1 })}>Draw one</Button>
        <Button onClick={give}>Give a card</Button>
        <Button onClick={dealAgain}>Deal again</Button>
      </div>
    </>
  );
}
