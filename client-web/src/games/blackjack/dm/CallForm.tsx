import { useState } from "preact/hooks";
import { Choice } from "@/forms/Choice";
import { Form } from "@/forms/fields";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { percent } from "@/ui/words";
import { submit } from "../real/submit";
import { type Adjustment, Adjustments, FloorField } from "../terms/Adjustments";
import { ReasonField, reason, SecretBox } from "../terms/fields";
import { useOdds } from "../terms/Odds";
import { attributeOptions } from "../terms/words";
import { choosable, party } from "./candidates";

export interface CallProps {
  /** Whom to start with; the whole party unless given. */
  character?: string;
  onClose: () => void;
}

export function CallForm({ character, onClose }: CallProps) {
  const everyone = party().map(({ id }) => id);
  const [picked, setPicked] = useState(character ? [character] : everyone);
  const [attribute, setAttribute] = useState(view.attributes[0]?.id ?? "");
  const [adjustment, setAdjustment] = useState<Adjustment>({});
  const [floor, setFloor] = useState<number>();
  const [wantsSecret, setSecret] = useState(false);

  const offered = choosable();
  const called = offered.filter(({ id }) => picked.includes(id));
  const hidesOne = called.some(({ hidden }) => hidden);
  const secret = wantsSecret || hidesOne;
  const odds = useOdds(
    offered.map(({ id }) => ({ character: id, attribute, floor, ...adjustment })),
    secret,
  );
  const isEveryone = everyone.every((id) => picked.includes(id));
  const toggle = (id: string) =>
    setPicked(picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id]);

  function call() {
    const characters = called.map(({ id }) => id);
    return submit(
      { type: "test.call", characters, attribute, floor, ...adjustment, reason: reason.value, secret },
      onClose,
    );
  }

  return (
    <Form onSubmit={call}>
      <Choice label="Attribute" options={attributeOptions()} value={attribute} onChange={setAttribute} />
      <fieldset class="field">
        <legend>Who draws, and their chance</legend>
        <div class="row">
          {offered.map(({ id, name }, at) => (
            <Button
              key={id}
              kind="chip"
              pressed={picked.includes(id)}
              detail={odds[at] && percent(odds[at].success)}
              onClick={() => toggle(id)}
            >
              {name}
            </Button>
          ))}
          {everyone.length > 1 && (
            <Button kind="quiet" onClick={() => setPicked(isEveryone ? [] : everyone)}>
              {isEveryone ? "Nobody" : "Whole party"}
            </Button>
          )}
        </div>
      </fieldset>
      <Adjustments value={adjustment} onChange={setAdjustment} />
      <FloorField value={floor} onChange={setFloor} />
      <ReasonField />
      {hidesOne ? (
        <p class="muted small">A hidden NPC is in it, so this test is secret.</p>
      ) : (
        <SecretBox value={secret} onChange={setSecret} />
      )}
      <div class="dialog-foot">
        <Button kind="gold" wide submit off={called.length === 0 && "Pick at least one character."}>
          Call the test
        </Button>
      </div>
    </Form>
  );
}
