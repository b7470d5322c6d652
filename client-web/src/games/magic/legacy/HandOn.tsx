import { useState } from "preact/hooks";
import type { CardId } from "@/cards/deck";
import { Checkbox, Form, NumberField, SelectField } from "@/forms/fields";
import { isEmpty, playsWithArtifacts } from "@/games/magic/artifacts/goods";
import { PickedCards } from "@/games/magic/artifacts/PickedCards";
import type { Character, Departed, Goods } from "@/protocol";
import { send } from "@/store/commands";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { toast } from "@/ui/notices";

interface Props {
  character: Departed;
  left: Goods;
}

/** The DM gives what the departed left to someone in play. */
export function HandOn({ character, left }: Props) {
  const [chosen, setChosen] = useState("");
  const heirs = view.characters.filter(({ hidden }) => !hidden);
  const heir =
    heirs.find(({ id }) => id === chosen) ?? heirs.find(({ seat }) => seat === character.seat) ?? heirs[0];
  if (!heir) return null;
  const options = heirs.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      <SelectField label="Hand on to" options={options} value={heir.id} onChange={setChosen} />
      {playsWithArtifacts() && !isEmpty(left) && (
        <HandOnGoods character={character} left={left} heir={heir} />
      )}
      {!character.hidden && <HandOnJournal key={heir.id} character={character} heir={heir} />}
    </>
  );
}

function HandOnGoods({ character, left, heir }: Props & { heir: Character }) {
  const [cards, setCards] = useState<CardId[]>([]);
  const [sum, setSum] = useState<number | null>(null);
  const picked = { cards, gold: sum ?? 0 };

  async function give() {
    const goods = isEmpty(picked) ? left : picked;
    if (!(await send({ type: "estate.give", from: character.id, to: heir.id, goods }))) return;
    setCards([]);
    setSum(null);
  }

  return (
    <Form onSubmit={give}>
      {left.cards.length > 0 && (
        <PickedCards adding="Choose a card" from={left.cards} value={cards} onChange={setCards} />
      )}
      {left.gold > 0 && <NumberField label="Gold" min={1} max={left.gold} value={sum} onChange={setSum} />}
      <Button submit>
        Give {isEmpty(picked) ? "all the goods" : "these"} to {heir.name}
      </Button>
    </Form>
  );
}

function HandOnJournal({ character, heir }: { character: Departed; heir: Character }) {
  const [notes, setNotes] = useState(heir.seat === character.seat);

  async function give() {
    const body = `${heir.name} learns all that ${character.name} knew${notes ? ", guessed and noted" : ""}. Undo cannot take that back.`;
    if (!(await confirm({ title: "Give the journal and lore?", body, action: "Give them" }))) return;
    const done = await send({ type: "estate.bequeath", from: character.id, to: heir.id, notes });
    if (done?.events[0]) toast(done.events[0].text);
  }

  return (
    <>
      <Button onClick={give}>Give the journal and lore to {heir.name}</Button>
      <Checkbox label="With its player's guesses and notes" value={notes} onChange={setNotes} />
    </>
  );
}
