// The editor's small dialogs: a value, a new card and a suit.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { suitName } from "@/cards/plan";
import { TestCard } from "@/cards/TestCard";
import { Choice } from "@/forms/Choice";
import { Checkbox, Form, NumberField, TextField } from "@/forms/fields";
import type { CardFace } from "@/protocol";
import { limits } from "@/protocol/constants";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { type Draft, suitsOf, withCard, withSuit, withValue, withWholeSuit } from "./draft";

export interface Editing {
  draft: Draft;
  onChange: (draft: Draft) => void;
}

type Props = Editing & { onClose: () => void };

interface FormProps extends Omit<Props, "draft"> {
  title: string;
  changed: () => Draft;
  off?: string | false;
  children: ComponentChildren;
}

function DraftForm({ title, changed, off, onChange, onClose, children }: FormProps) {
  function keep() {
    onChange(changed());
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={keep}>
        {children}
        <Button kind="gold" wide submit off={off}>
          Done
        </Button>
      </Form>
    </Dialog>
  );
}

const ValueField = (props: { value: number | null; onChange: (value: number | null) => void }) => (
  <NumberField label="Value" required min={0} max={limits.card_value} {...props} />
);

const Preview = ({ face }: { face: CardFace }) => (
  <div class="row centred">
    <TestCard card={face.card} faces={[face]} size="large" />
  </div>
);

export function ValueDialog({ face, draft, ...form }: Props & { face: CardFace }) {
  const [typed, setValue] = useState<number | null>(face.value);
  const value = typed ?? face.value;
  return (
    <DraftForm title={face.name} changed={() => withValue(draft, face.card, value)} {...form}>
      <Preview face={{ ...face, value }} />
      <ValueField value={typed} onChange={setValue} />
    </DraftForm>
  );
}

const ROLES = [
  { value: "plain", label: "Itself" },
  { value: "fool", label: "The Fool", hint: "It always succeeds, counts as 0, and shuffles the deck." },
  { value: "ace", label: "An ace", hint: "With blackjack aces, it is 1 or 11 plus another card." },
] as const;

export function CardDialog({ suit, face, draft, ...form }: Props & { suit: string; face?: CardFace }) {
  const [name, setName] = useState(face?.name ?? "");
  const [value, setValue] = useState<number | null>(face?.value ?? 10);
  const [role, setRole] = useState(face?.fool ? "fool" : face?.ace ? "ace" : "plain");
  const fool = role === "fool";
  const card = { name: name.trim(), suit, value: fool ? 0 : (value ?? 0), fool, ace: role === "ace" };
  return (
    <DraftForm
      title={face?.name ?? `A new card in ${suitName(suit, draft)}`}
      changed={() => withCard(draft, card, face?.card)}
      off={!card.name && "Give the card a name."}
      {...form}
    >
      <Preview face={{ ...card, card: face?.card ?? "", suit_name: suitName(suit, draft) }} />
      <TextField label="Name" required maxLength={limits.name} value={name} onChange={setName} />
      <Choice label="It acts as" options={ROLES} value={role} onChange={setRole} />
      {!fool && <ValueField value={value} onChange={setValue} />}
    </DraftForm>
  );
}

/** Without a suit, it makes one. */
export function SuitDialog({ suit, draft, ...form }: Props & { suit?: string }) {
  const [typed, setName] = useState(suit ? suitName(suit, draft) : "");
  const [theme, setTheme] = useState(draft.suits.find((each) => each.suit === suit)?.theme ?? "");
  const [whole, setWhole] = useState(!suit);
  const name = typed.trim();
  const isTaken = suitsOf(draft)
    .filter((other) => other !== suit)
    .flatMap((other) => [suitName(other, draft), other])
    .some((other) => other.toLowerCase() === name.toLowerCase());
  const planned = { suit: suit ?? name, name, theme: theme.trim() || undefined };
  return (
    <DraftForm
      title={suit ? suitName(suit, draft) : "A new suit"}
      changed={() => (whole ? withWholeSuit : withSuit)(draft, planned)}
      off={name ? isTaken && "The deck has a suit of that name." : "Give the suit a name."}
      {...form}
    >
      <TextField label="Name" required maxLength={limits.name} value={typed} onChange={setName} />
      <TextField
        label="Theme"
        hint="Shown with every result in this suit of this deck."
        maxLength={limits.target}
        value={theme}
        onChange={setTheme}
      />
      {!suit && <Checkbox label="Start it with 14 cards, ace to king" value={whole} onChange={setWhole} />}
    </DraftForm>
  );
}
