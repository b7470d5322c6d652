// Saves that wait for a roll, and rolls that wait for the DM's word.

import { useState } from "preact/hooks";
import { EdgeChoice } from "@/forms/EdgeChoice";
import { Form, NumberField } from "@/forms/fields";
import type { Edge, PromptView } from "@/protocol";
import { forDm } from "@/shell/lazy";
import { send } from "@/store/commands";
import { attributeName } from "@/store/game";
import { isDm, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { fighterById, isMyPrompt, showsSecrets } from "./fighters";

const Rulings = forDm(async () => (await import("./DmMoves")).Rulings);
const AnswerFor = forDm(async () => (await import("./AnswerFor")).AnswerFor);

export function stakes({ ability, cause, dc, rolled }: PromptView): string {
  const what = ability
    ? `${attributeName(ability)} save ${cause ? `against ${cause}` : "to concentrate"}`
    : cause;
  if (isDm() && !showsSecrets()) return what ?? "";
  return [what, dc && `DC ${dc}`, rolled !== undefined && (ability ? `rolled ${rolled}` : `${rolled} to hit`)]
    .filter(Boolean)
    .join(" · ");
}

function RealDie({ prompt }: { prompt: PromptView }) {
  const [roll, setRoll] = useState<number | null>(null);
  return (
    <Form onSubmit={() => roll && send({ type: "save.enter", prompt: prompt.id, roll })}>
      <NumberField label="Your d20 shows" min={1} max={20} required value={roll} onChange={setRoll} />
      <Button submit kind={isMyPrompt(prompt) ? "gold" : "plain"}>
        Make the save
      </Button>
    </Form>
  );
}

function Roll({ prompt }: { prompt: PromptView }) {
  const [edge, setEdge] = useState<Edge>();
  if (view.settings.checks === "table") return <RealDie prompt={prompt} />;
  return (
    <>
      {isMyPrompt(prompt) && <EdgeChoice label="The roll" value={edge} onChange={setEdge} />}
      <Button
        kind={isMyPrompt(prompt) ? "gold" : "plain"}
        onClick={() => send({ type: "prompt.roll", prompt: prompt.id, edge })}
      >
        {isMyPrompt(prompt) ? "Roll the save" : "Roll for them"}
      </Button>
    </>
  );
}

export function Answers({ prompt }: { prompt: PromptView }) {
  return isDm() ? (
    <div class="columns fight-rulings">
      {!prompt.awaits_dm && <Roll prompt={prompt} />}
      <Rulings prompt={prompt} />
    </div>
  ) : (
    <Roll prompt={prompt} />
  );
}

function Prompt({ prompt }: { prompt: PromptView }) {
  const target = fighterById(prompt.target);
  if (!target) return null;
  const mine = isMyPrompt(prompt);
  return (
    <section
      class={classes(target.hidden ? "secret" : "panel", "stack fight", !mine && "tight opener-box")}
      aria-label={`A roll for ${target.name}`}
    >
      <p>
        <strong>
          <bdi>{target.name}</bdi>
        </strong>
        {prompt.ability ? ": " : " is attacked with "}
        {stakes(prompt)}
      </p>
      {mine ? (
        <Answers prompt={prompt} />
      ) : (
        <p class="muted small">
          {prompt.awaits_dm ? "The DM says how it went." : "The table waits for their roll."}
        </p>
      )}
      {!mine && <AnswerFor name={target.name} prompt={prompt} />}
    </section>
  );
}

export function Prompts({ prompts }: { prompts: PromptView[] }) {
  return (
    <>
      {prompts.map((prompt) => (
        <Prompt key={prompt.id} prompt={prompt} />
      ))}
    </>
  );
}
