import { useState } from "preact/hooks";
import type { Character } from "@/protocol";
import { attributeName } from "@/store/game";
import { isDm } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { sendDraw } from "../real/sendDraw";
import { type Adjustment, Adjustments, FloorField } from "../terms/Adjustments";
import { SecretBox } from "../terms/fields";
import { Odds, useOdds } from "../terms/Odds";

interface Props {
  character: Character;
  attribute: string;
  onClose: () => void;
}

/** The stakes of testing one attribute, and the button that draws. */
export function TestDialog({ character, attribute, onClose }: Props) {
  const [adjustment, setAdjustment] = useState<Adjustment>({});
  const [floor, setFloor] = useState<number>();
  const [secret, setSecret] = useState(character.hidden);
  const test = { character: character.id, attribute, floor, ...adjustment };
  const [odds] = useOdds([test], secret);

  async function draw() {
    if (!(await sendDraw({ type: "test.draw", ...test, secret }, { ...test, secret }))) return;
    onClose();
    requestAnimationFrame(() => scrollTo(0, 0));
  }

  return (
    <Dialog title={`A test of ${attributeName(attribute)}`} onClose={onClose}>
      <Adjustments value={adjustment} onChange={setAdjustment} />
      {isDm() && !character.hidden && <SecretBox value={secret} onChange={setSecret} />}
      <Odds odds={odds} />
      <Button kind="gold" wide onClick={draw}>
        {adjustment.edge ? "Draw two cards" : "Draw a card"}
      </Button>
      <FloorField value={floor} onChange={setFloor} />
    </Dialog>
  );
}
