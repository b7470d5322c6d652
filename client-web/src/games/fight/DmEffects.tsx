import { useState } from "preact/hooks";
import { Checkbox, Form, SelectField, TextField } from "@/forms/fields";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { Button } from "@/ui/Button";
import { HOUR, MINUTE, timeInWords } from "./words";

const SPANS = [1, MINUTE, 10 * MINUTE, HOUR, 8 * HOUR];

export function PassTime() {
  return (
    <fieldset class="field">
      <legend>Let time pass, for every effect</legend>
      <div class="row">
        {SPANS.map((rounds) => (
          <Button key={rounds} kind="chip" onClick={() => send({ type: "time.pass", rounds })}>
            {timeInWords(rounds)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

const DURATIONS = [
  { value: "", label: "until ended" },
  ...SPANS.map((rounds) => ({ value: String(rounds), label: timeInWords(rounds) })),
];

export function NewEffect({ fighter, onDone }: { fighter: string; onDone: () => void }) {
  const [name, setName] = useState("");
  const [duration, setDuration] = useState("");
  const [concentration, setConcentration] = useState(false);
  const [secret, setSecret] = useState(false);
  const rounds = duration ? Number(duration) : undefined;
  const start = async () =>
    (await send({ type: "effect.start", fighter, name, rounds, concentration, secret })) && onDone();
  return (
    <Form onSubmit={start}>
      <div class="columns">
        <TextField
          label="Effect"
          placeholder="Poisoned"
          required
          maxLength={limits.name}
          value={name}
          onChange={setName}
        />
        <SelectField label="Lasts" options={DURATIONS} value={duration} onChange={setDuration} />
      </div>
      <Checkbox label="Needs concentration" value={concentration} onChange={setConcentration} />
      <Checkbox label="Keep its name from the players" value={secret} onChange={setSecret} />
      <Button submit>Start it</Button>
    </Form>
  );
}
