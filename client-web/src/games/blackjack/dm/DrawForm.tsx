import { useState } from "preact/hooks";
import { Form } from "@/forms/fields";
import { characterById } from "@/store/game";
import { Button } from "@/ui/Button";
import { submit } from "../real/submit";
import { ReasonField, reason, SecretBox } from "../terms/fields";
import { Odds, useOdds } from "../terms/Odds";
import { bareScore, Contender, rememberStranger, withoutName } from "./Contender";

/** The DM draws at once: for an NPC, or behind the screen for anyone. */
export function DrawForm({ onClose }: { onClose: () => void }) {
  const [test, setTest] = useState(bareScore);
  const [wantsSecret, setSecret] = useState(false);
  const hidden = !!characterById(test.character ?? "")?.hidden;
  const secret = wantsSecret || hidden;
  const [odds] = useOdds([withoutName(test)], secret);

  function drawn() {
    if (!secret) rememberStranger([test]);
    onClose();
  }

  return (
    <Form onSubmit={() => submit({ type: "test.draw", ...test, reason: reason.value, secret }, drawn)}>
      <Contender value={test} onChange={setTest} />
      <ReasonField />
      {!hidden && <SecretBox value={secret} onChange={setSecret} />}
      <Odds odds={odds} />
      <Button kind="gold" wide submit>
        {secret ? "Draw in secret" : "Draw in the open"}
      </Button>
    </Form>
  );
}
