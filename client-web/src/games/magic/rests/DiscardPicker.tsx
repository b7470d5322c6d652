import { CardButton } from "@/cards/Card";
import { type CardId, inDeckOrder, keyed } from "@/cards/deck";
import type { Character } from "@/protocol";
import { handOf } from "@/store/game";
import { view } from "@/store/view";
import "./rest.css";

const keyedHand = (character: Character) => keyed(inDeckOrder(handOf(character)));

/** `marked` holds keys, which tell two copies of a card apart. */
export const cardsMarked = (character: Character, marked: readonly string[]): CardId[] =>
  keyedHand(character).flatMap(({ card, key }) => (marked.includes(key) ? card : []));

/** Why a hand cannot cast, in a few words: the advice to get new cards is being followed. */
export const whyStuck = ({ id }: Character): string => view.obstacles[id]?.replace(/[,.] .*/, ".") ?? "";

interface Props {
  character: Character;
  marked: readonly string[];
  onChange: (marked: string[]) => void;
  off?: string | false;
}

/** A hand in which a tap marks a card to be discarded. */
export function DiscardPicker({ character, marked, onChange, off }: Props) {
  const hand = keyedHand(character);
  const toggle = (key: string) =>
    onChange(marked.includes(key) ? marked.filter((each) => each !== key) : [...marked, key]);
  return (
    <fieldset class="rest-cards">
      <legend class="eyebrow">
        {character.name} · {hand.length} of {character.hand_max} cards
      </legend>
      <div class="card-grid">
        {hand.map(({ card, key }) => (
          <CardButton
            key={key}
            card={card}
            turning
            selected={!off && marked.includes(key)}
            off={off}
            onClick={() => toggle(key)}
          />
        ))}
      </div>
    </fieldset>
  );
}
