// The DM's word on each result of a spell.
import { useState } from "preact/hooks";
import { Form, NumberField } from "@/forms/fields";
import type { StrikesView, StrikeView } from "@/protocol";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { Opener } from "@/ui/Opener";

interface Ruling {
  hit?: boolean;
  saved?: boolean;
  amount?: number;
}

interface Props {
  details: StrikesView;
  strike: StrikeView;
  rule: (ruling: Ruling) => unknown;
}

function Verdicts({ details, strike, rule, undecided }: Props & { undecided?: boolean }) {
  const verdict = (key: "hit" | "saved", value: boolean, label: string) => (
    <Button kind="chip" pressed={strike[key] === value} onClick={() => rule({ [key]: value })}>
      {label}
    </Button>
  );
  const attack = details.attacks && (!undecided || strike.hit === null);
  const save = details.saves && !(undecided && attack);
  return (
    <div class="row">
      {attack && verdict("hit", true, "Hit")}
      {attack && verdict("hit", false, "Miss")}
      {save && verdict("saved", true, "Saved")}
      {save && verdict("saved", false, "Failed")}
    </div>
  );
}

function Correction({ details, strike, rule }: Props) {
  const [amount, setAmount] = useState(strike.amount ?? null);
  return (
    <>
      <p class="muted">{strike.outcome}</p>
      <Verdicts details={details} strike={strike} rule={rule} />
      {strike.amount !== undefined && (
        <Form onSubmit={() => amount !== null && rule({ amount })}>
          <NumberField
            label="Amount"
            hint="The damage or healing in the end. The hit points follow."
            min={0}
            max={limits.hit_points}
            required
            value={amount}
            onChange={setAmount}
          />
          <Button kind="gold" wide submit>
            Change it
          </Button>
        </Form>
      )}
    </>
  );
}

function openCorrection(props: Props) {
  openDialog((close) => (
    <Dialog title={props.strike.name} onClose={close}>
      <Correction {...props} rule={async (ruling) => (await props.rule(ruling)) && close()} />
    </Dialog>
  ));
}

export function Strikes({ cast, details }: { cast: string; details: StrikesView }) {
  return (
    <ul class="resolving-strikes">
      {details.strikes.map((strike, index) => {
        const rule = (ruling: Ruling) => send({ type: "spell.correct", cast, strike: index, ...ruling });
        const props = { details, strike, rule };
        return (
          strike.outcome && (
            <li key={index} class="row spread opener-box resolving-line">
              <p>
                <b>
                  <bdi>{strike.name}</bdi>
                </b>
                : {strike.outcome} {strike.note && <span class="muted small">{strike.note}</span>}
              </p>
              {strike.awaits_dm ? (
                <Verdicts {...props} undecided />
              ) : (
                <Opener
                  label={`Change the result for ${strike.name}`}
                  onClick={() => openCorrection(props)}
                />
              )}
            </li>
          )
        );
      })}
    </ul>
  );
}

export const PutAway = ({ cast }: { cast: string }) => (
  <Button onClick={() => send({ type: "spell.dismiss", cast })}>Put it away unrolled</Button>
);
