import { CardRow } from "@/cards/CardRow";
import { type CardId, type Corner, cardIndex, cardName, FOCUSES, FULCRUMS, theCard } from "@/cards/deck";
import type { Character } from "@/protocol";
import { attributeName, callingOf } from "@/store/game";
import { capitalised, counted, listed } from "@/ui/words";
import { WHERE } from "./NamingBuilder";
import "./paper.dm.css";

const Heading = ({ corner }: { corner: Corner }) => (
  <h2>
    {capitalised(corner)}, {WHERE[corner]}
  </h2>
);

function Majors({ corner, cards }: { corner: Corner; cards: readonly CardId[] }) {
  return (
    <section>
      <Heading corner={corner} />
      <ul class="plain-list">
        {cards.map((card) => (
          <li key={card}>
            <span>{cardIndex(card)}</span> {cardName(card)}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** One page of all that a caster needs beside their cards. */
export function Aid({ character }: { character: Character }) {
  const { name, hand_max, innate, casting_ability } = character;
  const ability = attributeName(casting_ability);
  return (
    <div class="paper">
      <header>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p>
          {capitalised(callingOf(character))} · <b>holds up to {counted(hand_max, "card")}</b> · casts with{" "}
          {ability}
        </p>
      </header>
      <div class="paper-corners">
        <Majors corner="focus" cards={FOCUSES} />
        <section>
          <Heading corner="cathexis" />
          <p>Any card of swords, wands, cups or pentacles.</p>
          <p>
            The <b>DC</b> is 10 plus its number: 11 for an ace, and 21 for a page, knight, queen or king.
          </p>
        </section>
        <Majors corner="fulcrum" cards={FULCRUMS} />
      </div>
      {innate.length > 0 && (
        <div class="paper-innate">
          <CardRow label="Innate arcana" cards={innate.length > 4 ? [] : innate} />
          <p>
            <b>Innate arcana: {listed(innate.map(theCard))}.</b> Any card can stand in for one, in its corner,
            and burns as itself.
          </p>
        </div>
      )}
      <section>
        <h2>Casting</h2>
        <p>Name a target, then lay three cards. The DM tells you the spell, and you choose:</p>
        <ul>
          <li>
            <b>Let it go.</b> Burn all three cards.
          </li>
          <li>
            <b>Redirect it</b> with a check of {ability}. Fail, and it goes at the first target. Burn all
            three.
          </li>
          <li>
            <b>Choke it back</b> with the same check: burn the top card, and take the others back. Fail, and
            all three burn, though a bonus action and a check of Dexterity can still <b>channel</b> it
            elsewhere.
          </li>
        </ul>
      </section>
      <section>
        <h2>Rests</h2>
        <p>
          Discard any cards and draw up to {hand_max}: for a hit die in a short rest, and once for free in a
          long one, which first shuffles the discards back in.
        </p>
      </section>
    </div>
  );
}
