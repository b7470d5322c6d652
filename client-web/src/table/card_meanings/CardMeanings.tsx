import { useState } from "preact/hooks";
import { Card } from "@/cards/Card";
import { type CardId, cardName, cornerOf, isMajor, type Suit, suitOf } from "@/cards/deck";
import { TextField } from "@/forms/fields";
import { Tabs } from "@/forms/Tabs";
import type { CardMeaning } from "@/protocol";
import { playsMagic } from "@/store/game";
import { useQuery } from "@/store/queries";
import { Empty } from "@/ui/Empty";
import { Loaded } from "@/ui/Loaded";
import { capitalised } from "@/ui/words";
import "./card-meanings.css";

type Group = Suit | "majors";

const GROUPS: Record<Group, string> = {
  majors: "The great powers and turning points of a life, from the first step to the whole world.",
  swords: "The suit of air: thought, truth, quarrels and whatever cuts.",
  wands: "The suit of fire: will, daring, work and whatever grows.",
  cups: "The suit of water: love, dreams, grief and whatever heals.",
  pentacles: "The suit of earth: money, craft, the body and whatever lasts.",
};

const TABS = (Object.keys(GROUPS) as Group[]).map((value) => ({ value, label: capitalised(value) }));

const groupOf = (card: CardId): Group => (isMajor(card) ? "majors" : suitOf(card));

const mentions = ({ card, keywords, sentence }: CardMeaning, words: string): boolean =>
  `${cardName(card)} ${keywords} ${sentence}`.toLowerCase().includes(words);

/** What each card has traditionally stood for. It is the same in every campaign, and open to every seat. */
export function CardMeanings() {
  const meanings = useQuery({ type: "meanings" }, []);
  const [group, setGroup] = useState<Group>("majors");
  const [search, setSearch] = useState("");
  const words = search.trim().toLowerCase();
  const wanted = (meaning: CardMeaning) =>
    words ? mentions(meaning, words) : groupOf(meaning.card) === group;
  return (
    <>
      <p class="muted">
        What fortune-tellers have always said of each card.{" "}
        {playsMagic()
          ? "Every caster knows this much, and magic tends to follow it."
          : "When one turns up in a test, let it colour what happens."}
      </p>
      <TextField label="Find a card or a meaning" value={search} onChange={setSearch} placeholder="healing" />
      {!words && <Tabs label="Suit" options={TABS} value={group} onChange={setGroup} />}
      {!words && <p class="meanings-suit">{GROUPS[group]}</p>}
      <Loaded from={meanings}>{({ cards }) => <Meanings meanings={cards.filter(wanted)} />}</Loaded>
    </>
  );
}

function Meanings({ meanings }: { meanings: CardMeaning[] }) {
  if (meanings.length === 0)
    return <Empty title="No card says that" text="Try a shorter word, or another." />;
  return (
    <ul class="meanings plain-list">
      {meanings.map(({ card, keywords, sentence }) => (
        <li key={card} class="panel">
          <Card card={card} size="medium" />
          <div class="stack tight">
            <h2>{cardName(card)}</h2>
            {playsMagic() && isMajor(card) && <p class="muted small">A {cornerOf(card)}</p>}
            <p>
              <b>{capitalised(keywords)}</b>
            </p>
            <p class="muted">{sentence}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
