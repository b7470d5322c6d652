import { useState } from "preact/hooks";
import { Choice } from "@/forms/Choice";
import { Form } from "@/forms/fields";
import { isDm } from "@/store/view";
import { Button } from "@/ui/Button";
import { RuleNote } from "@/ui/Rule";
import { percent } from "@/ui/words";
import { submit } from "../real/submit";
import { ReasonField, reason, SecretBox } from "../terms/fields";
import { OracleRules } from "./rules";

const CHANCES = [
  { value: 0, label: "An omen", hint: "A card’s meaning and theme, with no success or failure." },
  ...[1, 2, 3, 4, 5].map((value) => ({
    value,
    label: `${value} in 6`,
    hint: `It succeeds ${percent(value / 6)} of the time.`,
  })),
];

export function OracleForm({ onClose }: { onClose: () => void }) {
  const [inSix, setInSix] = useState(0);
  const [secret, setSecret] = useState(false);
  const draw = () =>
    submit({ type: "oracle.draw", in_six: inSix || undefined, reason: reason.value, secret }, onClose);
  return (
    <Form onSubmit={draw}>
      <div class="oracle-chances">
        <Choice label="Ask for" options={CHANCES} value={inSix} onChange={setInSix} />
      </div>
      <ReasonField label="Question" placeholder="Is the ferry still running?" />
      {isDm() && <SecretBox hint="Only you see it." value={secret} onChange={setSecret} />}
      <Button kind="gold" wide submit>
        Draw a card
      </Button>
      <RuleNote title="How it works">
        <OracleRules />
      </RuleNote>
    </Form>
  );
}
