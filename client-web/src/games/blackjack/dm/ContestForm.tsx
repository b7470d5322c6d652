import { useState } from "preact/hooks";
import { Form } from "@/forms/fields";
import type { TestRequest } from "@/protocol";
import { Button } from "@/ui/Button";
import { RuleNote } from "@/ui/Rule";
import { submit } from "../real/submit";
import { ContestRules } from "../rules/rules";
import { ReasonField, reason, SecretBox } from "../terms/fields";
import { Odds, useOdds } from "../terms/Odds";
import { bareScore, Contender, contender, rememberStranger, withoutName } from "./Contender";
import { party } from "./candidates";

export function ContestForm({ onClose }: { onClose: () => void }) {
  const [first, setFirst] = useState(bareScore);
  const [second, setSecond] = useState(() => contender(party()[0]?.id));
  const [secret, setSecret] = useState(false);
  const sides = [first, second];
  const odds = useOdds(sides.map(withoutName), secret);

  function begun() {
    if (!secret) rememberStranger(sides);
    onClose();
  }

  const side = (title: string, at: number, value: TestRequest, onChange: (value: TestRequest) => void) => (
    <fieldset class="panel stack" aria-label={title}>
      <p class="eyebrow">{title}</p>
      <Contender value={value} onChange={onChange} />
      <Odds odds={odds[at]} />
    </fieldset>
  );

  return (
    <Form onSubmit={() => submit({ type: "test.contest", sides, reason: reason.value, secret }, begun)}>
      <div class="columns" style={{ "--column": "20rem" }}>
        {side("One side", 0, first, setFirst)}
        {side("The other side", 1, second, setSecond)}
      </div>
      <ReasonField />
      <SecretBox value={secret} onChange={setSecret} />
      <RuleNote title="Who draws first, and who wins">
        <ContestRules />
      </RuleNote>
      <div class="dialog-foot">
        <Button
          kind="gold"
          wide
          submit
          off={!!first.character && first.character === second.character && "Pick two different sides."}
        >
          Begin the contest
        </Button>
      </div>
    </Form>
  );
}
