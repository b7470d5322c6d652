import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { theCard } from "@/cards/deck";
import { Checkbox, TextField } from "@/forms/fields";
import { ChoiceRules } from "@/games/magic/rules/parts";
import type { Cast, Stakes } from "@/protocol";
import { limits } from "@/protocol/constants";
import { send } from "@/store/commands";
import { seatById } from "@/store/game";
import { view } from "@/store/view";
import { Button } from "@/ui/Button";
import { confirm } from "@/ui/confirm";
import { RuleNote } from "@/ui/Rule";
import { aimAt } from "./aim";
import { CheckDialog, rollsOwnDice, sendCheck, stakesLine } from "./checks";
import { rememberTarget, TargetField } from "./TargetField";

/** Every answer names the stage that it was given in, so that a late one is refused. */
export const about = ({ id, stage }: Cast) => ({ cast: id, stage });

const newTarget = (cast: Cast) => draft(`new-target/${cast.id}`, "");
const detailOf = (cast: Cast) => draft(`detail/${cast.id}`, "");

const choking = ({ cathexis }: Cast): string =>
  `Choking it back burns only ${theCard(cathexis)}. If you fail, the spell goes off anyway.`;

const isFriend = (target: string): boolean =>
  view.characters.some(
    ({ name, seat }) => name.toLowerCase() === target.trim().toLowerCase() && seatById(seat)?.role !== "dm",
  );

async function letGo(cast: Cast) {
  const target = cast.target ?? newTarget(cast).value;
  if (cast.spell?.aim === "foe" && isFriend(target)) {
    const body = `${cast.spell.name} is meant for foes, and ${target} is one of the party.`;
    if (!(await confirm({ title: "At a friend?", body, action: "Let it go anyway", danger: true }))) return;
  }
  rememberTarget(target);
  const detail = detailOf(cast).value.trim() || undefined;
  await send({ type: "cast.complete", ...about(cast), detail, ...(cast.target ? {} : aimAt(target)) });
}

/** What the caster can do once the spell is named. A DM who is the caster has `rulings` too, and less room. */
export function Answers({ cast, rulings }: { cast: Cast; rulings?: ComponentChildren }) {
  const detail = detailOf(cast);
  const target = newTarget(cast);
  const unaimed = cast.target === null;
  const resisting = cast.stage === "revealed" && cast.casting_check && (
    <Resisting cast={cast} stakes={cast.casting_check} />
  );
  const warning = <p class="muted small">{choking(cast)}</p>;
  const detailField = (
    <TextField
      label="Finishing detail"
      hint="Whatever the spell leaves to you, such as a destination."
      maxLength={limits.target}
      value={detail.value}
      onChange={(next) => (detail.value = next)}
    />
  );
  return (
    <div class="stack answers">
      {unaimed && <TargetField value={target.value} onChange={(next) => (target.value = next)} />}
      <div class="cast-choices">
        <Button
          kind="gold"
          wide
          off={unaimed && !target.value.trim() && "Name a target."}
          onClick={() => letGo(cast)}
        >
          Let it go
        </Button>
        {!rulings && resisting}
        {cast.stage === "erupting" && cast.channelling_check && (
          <Channelling cast={cast} stakes={cast.channelling_check} />
        )}
      </div>
      {resisting &&
        (rulings ? (
          <details>
            <summary>Resist it</summary>
            <div class="stack">
              {resisting}
              {warning}
            </div>
          </details>
        ) : (
          warning
        ))}
      {cast.stage === "erupting" && cast.channelling_check && (
        <p class="muted small">
          Channelling takes your bonus action, and sends the spell elsewhere or harmlessly away.
        </p>
      )}
      {rulings ? (
        <details open={detail.peek() !== "" || undefined}>
          <summary>Other rulings</summary>
          <div class="stack">
            {rulings}
            {detailField}
          </div>
        </details>
      ) : (
        <div>
          <details class="small" open={detail.peek() !== "" || undefined}>
            <summary>Add a finishing detail</summary>
            {detailField}
          </details>
          {cast.source === "hand" && (
            <RuleNote title="How these choices work">
              <ChoiceRules />
            </RuleNote>
          )}
        </div>
      )}
    </div>
  );
}

interface CheckProps {
  cast: Cast;
  stakes: Stakes;
}

function Resisting({ cast, stakes }: CheckProps) {
  const [asking, setAsking] = useState<"redirect" | "cancel" | null>(null);
  const target = newTarget(cast);
  const close = () => setAsking(null);
  const cancel = (roll?: number) => sendCheck(cast, { type: "cast.cancel", ...about(cast), roll });
  return (
    <>
      <Button wide detail={stakesLine(stakes)} onClick={() => setAsking("redirect")}>
        Redirect
      </Button>
      <Button
        wide
        detail={stakesLine(stakes)}
        onClick={() => (rollsOwnDice() ? setAsking("cancel") : cancel())}
      >
        Choke it back
      </Button>
      {asking === "cancel" && (
        <CheckDialog
          title="Choke it back"
          stakes={stakes}
          outcomes={choking(cast)}
          onAttempt={cancel}
          onClose={close}
        />
      )}
      {asking === "redirect" && (
        <CheckDialog
          title="Redirect"
          stakes={stakes}
          outcomes={`All three cards burn either way. If you fail, the spell goes off at ${cast.target}.`}
          off={!target.value.trim() && "Name the new target."}
          onAttempt={(roll) =>
            sendCheck(cast, { type: "cast.redirect", ...about(cast), ...aimAt(target.value), roll })
          }
          onClose={close}
        >
          <TargetField label="New target" value={target.value} onChange={(next) => (target.value = next)} />
        </CheckDialog>
      )}
    </>
  );
}

function Channelling({ cast, stakes }: CheckProps) {
  const [asking, setAsking] = useState(false);
  const [away, setAway] = useState(true);
  const target = newTarget(cast);
  const channel = (roll?: number) =>
    sendCheck(cast, {
      type: "cast.channel",
      ...about(cast),
      ...(away ? { target: null } : aimAt(target.value)),
      roll,
    });
  return (
    <>
      <Button wide detail={stakesLine(stakes)} onClick={() => setAsking(true)}>
        Channel it
      </Button>
      {asking && (
        <CheckDialog
          title="Channel it"
          stakes={stakes}
          outcomes={`This takes a bonus action. If you fail, the spell goes off at ${cast.target}.`}
          off={!away && !target.value.trim() && "Name the new target."}
          onAttempt={channel}
          onClose={() => setAsking(false)}
        >
          <Checkbox label="Send it harmlessly away" value={away} onChange={setAway} />
          {!away && (
            <TargetField label="New target" value={target.value} onChange={(next) => (target.value = next)} />
          )}
        </CheckDialog>
      )}
    </>
  );
}
