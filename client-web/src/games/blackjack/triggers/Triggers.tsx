import { useState } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { faceIn, facesOf, nameOf, suitName } from "@/cards/plan";
import { TestCard } from "@/cards/TestCard";
import { Choice } from "@/forms/Choice";
import { Form, SelectField, TextField } from "@/forms/fields";
import type { Character, DeckPlan, TestOutcome, Trigger } from "@/protocol";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { isDm, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { planOf, SECRET_DECK } from "../terms/trials";
import { OUTCOMES } from "../terms/words";

const KINDS = [
  { value: "card", label: "A card" },
  { value: "suit", label: "A suit" },
  { value: "outcome", label: "An outcome", hint: "A success or a failure includes a critical one." },
] as const;

type Kind = (typeof KINDS)[number]["value"];

function Tied({ trigger, plan }: { trigger: Trigger; plan: DeckPlan }) {
  const { id, character, card, suit, outcome, text, by_dm } = trigger;
  const faces = facesOf(plan);
  const cause = card ? nameOf(card, faces) : outcome ? OUTCOMES[outcome] : suitName(suit ?? "", plan);
  const isGone = !outcome && !faces.some((face) => face.card === card || face.suit === suit);
  return (
    <li class="row panel">
      {card && faceIn(faces, card) && <TestCard card={card} faces={faces} size="tiny" />}
      <p class="grow">
        <b>
          <bdi>{cause}</bdi>
        </b>
        {isGone && <span class="muted"> (not in the deck now)</span>}: <bdi>{text}</bdi>
      </p>
      <Button
        kind="quiet"
        label={`Remove: ${text}`}
        off={by_dm && !isDm() && "Only the DM can remove a trigger that the DM gave."}
        onClick={() => send({ type: "trigger.remove", character, trigger: id })}
      >
        Remove
      </Button>
    </li>
  );
}

function optionsFor(kind: Kind, plan: DeckPlan) {
  const faces = facesOf(plan);
  const labels = {
    card: faces.map(({ card, name }) => [card, name] as const),
    suit: faces.map(({ suit, suit_name }) => [suit, suit_name] as const),
    outcome: Object.entries(OUTCOMES),
  }[kind];
  return [...new Map(labels)].map(([value, label]) => ({ value, label }));
}

export function Triggers({ character }: { character: Character }) {
  const plan = planOf(character.hidden ? SECRET_DECK : character.seat);
  const tied = view.triggers.filter((trigger) => trigger.character === character.id);
  const text = draft(`trigger/${character.id}`, "");
  const [kind, setKind] = useState<Kind>("card");
  const [picked, setPicked] = useState("");
  const options = optionsFor(kind, plan);
  const cause = (options.find(({ value }) => value === picked) ?? options[0])?.value ?? "";

  async function add() {
    const tie = kind === "outcome" ? { outcome: cause as TestOutcome } : { [kind]: cause };
    if (await send({ type: "trigger.add", character: character.id, ...tie, text: text.value }))
      text.value = "";
  }

  return (
    <>
      <p class="muted">
        A trigger is a line that shows with a test’s result, when the card that is kept matches it.
      </p>
      {tied.length > 0 && (
        <ul class="stack tight plain-list" aria-label="Triggers">
          {tied.map((trigger) => (
            <Tied key={trigger.id} trigger={trigger} plan={plan} />
          ))}
        </ul>
      )}
      <Form onSubmit={add}>
        <Choice label="Tie a line to" options={KINDS} value={kind} onChange={setKind} />
        <SelectField label="Which" options={options} value={cause} onChange={setPicked} />
        <TextField
          label="The line"
          placeholder="An old wound opens."
          required
          maxLength={limits.target}
          value={text.value}
          onChange={(typed) => (text.value = typed)}
        />
        <Button
          kind="gold"
          wide
          submit
          off={tied.length >= limits.triggers && `${limits.triggers} is the most. Remove one first.`}
        >
          Add the trigger
        </Button>
      </Form>
    </>
  );
}
