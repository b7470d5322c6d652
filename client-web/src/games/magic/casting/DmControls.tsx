import { useState } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { oncePerTap } from "@/browser/taps";
import { useHotkey } from "@/browser/useHotkey";
import { EdgeChoice } from "@/forms/EdgeChoice";
import { Checkbox, Form } from "@/forms/fields";
import { Stepper } from "@/forms/Stepper";
import { SpellField } from "@/games/magic/spells/SpellField";
import type { Cast, Character } from "@/protocol";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { isMine } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { Dialog, isDialogOpen } from "@/ui/Dialog";
import { secretsHidden } from "@/ui/Secret";
import { signed } from "@/ui/words";
import { Answers, about } from "./Answers";

const REVEAL_KEY = "r";
const isNewPress = oncePerTap();

export const isGap = (cast: Cast): boolean => !cast.spell && !cast.fizzles;

interface Props {
  cast: Cast;
  caster: Character;
}

export function DmControls({ cast, caster }: Props) {
  const [dialog, setDialog] = useState<"swap" | "bonus" | null>(null);
  const close = () => setDialog(null);
  const laid = cast.stage === "laid";
  const rulings = (
    <div class="row">
      {!laid && <Button onClick={() => send({ type: "cast.rewind", ...about(cast) })}>Wind back</Button>}
      {cast.source === "hand" && <Button onClick={() => setDialog("bonus")}>Give a bonus</Button>}
      <Button onClick={() => send({ type: "cast.void", ...about(cast) })}>Void the cast</Button>
    </div>
  );
  return (
    <div class="stack answers">
      {laid && <Reveal cast={cast} caster={caster} onName={() => setDialog("swap")} />}
      {!laid && isMine(caster) ? (
        <Answers cast={cast} rulings={rulings} />
      ) : (
        <div class="cast-others">
          {laid ? (
            <Button onClick={() => setDialog("swap")}>Swap spell</Button>
          ) : (
            <details>
              <summary>Answer for {caster.name}</summary>
              <Answers cast={cast} />
            </details>
          )}
          <details>
            <summary>Other rulings</summary>
            {rulings}
          </details>
        </div>
      )}
      {dialog === "swap" && <SwapDialog cast={cast} close={close} />}
      {dialog === "bonus" && <BonusDialog cast={cast} close={close} />}
    </div>
  );
}

function Reveal({ cast, caster, onName }: Props & { onName: () => void }) {
  const next = view.casts.find(({ stage }) => stage === "laid")?.id === cast.id;
  const reveal = isGap(cast) ? onName : () => send({ type: "cast.reveal", ...about(cast) });
  useHotkey(REVEAL_KEY, next && !isDialogOpen() ? () => isNewPress() && reveal() : null);
  // On a shared screen the button must not give away a gap or a fizzle.
  const special = !secretsHidden.value && (cast.fizzles ? "Let it fizzle" : isGap(cast) && "Name the spell");
  return (
    <Button kind={next ? "gold" : "plain"} wide onClick={reveal}>
      {special || `Reveal to ${caster.name}`} {next && <kbd class="key-hint">R</kbd>}
    </Button>
  );
}

interface DialogProps {
  cast: Cast;
  close: () => void;
}

function SwapDialog({ cast, close }: DialogProps) {
  const spell = draft(`swap/${cast.id}`, "");
  const [remember, setRemember] = useState(false);
  const reveal = (ruling: { spell: string } | { fizzle: true }) =>
    send({ type: "cast.reveal", ...about(cast), ...ruling, remember });
  return (
    <Dialog title={isGap(cast) ? "Name the spell" : "Swap spell"} onClose={close}>
      <Form onSubmit={() => reveal({ spell: spell.value })}>
        <SpellField
          label="Spell"
          value={spell.value}
          onChange={(next) => (spell.value = next)}
          required
          autofocus
        />
        {isGap(cast) ? (
          <p class="muted small">Your list keeps the answer for these three cards.</p>
        ) : (
          <Checkbox
            label="Write it into my list"
            hint="Otherwise the swap is for this cast only."
            value={remember}
            onChange={setRemember}
          />
        )}
        <Button kind="gold" wide submit>
          Reveal this spell
        </Button>
        <Button wide detail="The cards burn and nothing happens" onClick={() => reveal({ fizzle: true })}>
          Rule a fizzle
        </Button>
      </Form>
    </Dialog>
  );
}

function BonusDialog({ cast, close }: DialogProps) {
  const [bonus, setBonus] = useState(cast.bonus);
  const [edge, setEdge] = useState((cast.casting_check ?? cast.channelling_check)?.edge);
  async function give() {
    if (await send({ type: "cast.adjust", ...about(cast), bonus, edge })) close();
  }
  return (
    <Dialog title="Give a bonus" onClose={close}>
      <p class="muted">For this cast's checks to redirect, choke back or channel.</p>
      <Stepper
        label="Bonus"
        min={-limits.modifier}
        max={limits.modifier}
        format={signed}
        value={bonus}
        onChange={setBonus}
      />
      <EdgeChoice label="The checks" value={edge} onChange={setEdge} />
      <Button kind="gold" wide onClick={give}>
        Give it
      </Button>
    </Dialog>
  );
}
