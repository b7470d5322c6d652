import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Tabs } from "@/forms/Tabs";
import "./card-keys.css";

export interface KeyGroup<Id> {
  label: string;
  cards: readonly Id[];
}

interface Props<Id> {
  /** The question that a tap answers. */
  title: string;
  groups: KeyGroup<Id>[];
  /** A card's button. */
  children: (card: Id) => ComponentChildren;
}

/** A whole deck, in which any card is two taps away: its group, and itself. */
export function CardKeys<Id>({ title, groups, children }: Props<Id>) {
  const [chosen, setChosen] = useState("");
  const group = groups.find(({ label }) => label === chosen) ?? groups[0];
  if (!group) return null;
  const options = groups.map(({ label }) => ({ value: label, label }));
  return (
    <fieldset class="card-keys stack tight">
      <legend class="eyebrow">{title}</legend>
      {groups.length > 1 && <Tabs label="Suit" options={options} value={group.label} onChange={setChosen} />}
      <div class="card-grid">{group.cards.map(children)}</div>
    </fieldset>
  );
}
