import { useState } from "preact/hooks";
import { Choice } from "@/forms/Choice";
import { Form } from "@/forms/fields";
import { latest } from "@/store/news";
import { isDm } from "@/store/view";
import { Button } from "@/ui/Button";
import { RuleNote } from "@/ui/Rule";
import { percent } from "@/ui/words";
import { sendDraw } from "../real/sendDraw";
import { ReasonField, reason, SecretBox } from "../terms/fields";
import { Omen } from "./Omen";
import { OracleRules } from "./rules";

const CHANCES = [
  { value: 0, label: "Oracle", hint: "A card’s meaning and theme, with no success or failure." },
  ...[1, 2, 3, 4, 5].map((value) => ({
    value,
    label: String(value),
    hint: `${value} in 6: ${percent(value / 6)} to succeed.`,
  })),
];

export function OracleForm() {
  const [inSix, setInSix] = useState(0);
  const [secret, setSecret] = useState(false);
  const [drawn, setDrawn] = useState<string>();
  const omen = latest("oracle.drawn", ({ id }) => id === drawn);

  async function draw() {
    const answer = await sendDraw(
      { type: "oracle.draw", in_six: inSix || undefined, reason: reason.value, secret },
      { secret },
    );
    if (!answer) return;
    reason.value = "";
    setDrawn(answer.events[0]?.id);
  }

  if (omen) {
    return (
      <>
        <Omen event={omen} />
        <Button onClick={() => setDrawn(undefined)}>Ask something else</Button>
      </>
    );
  }
  return (
    <Form onSubmit={draw}>
      <Choice label="Chances in six" options={CHANCES} value={inSix} onChange={setInSix} />
      <ReasonField />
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
