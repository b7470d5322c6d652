import { useState } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { EdgeChoice } from "@/forms/EdgeChoice";
import { Form, NumberField } from "@/forms/fields";
import { rollsOwnDice } from "@/games/magic/casting/checks";
import type { AwaitedSave, Character, Edge, ResolutionView } from "@/protocol";
import { forDm } from "@/shell/lazy";
import { hasMovedOnFor, isFresh, lastWordOn } from "@/shell/stage";
import { send } from "@/store/commands";
import { attributeName, castOf, characterById, isMine } from "@/store/game";
import { since } from "@/store/news";
import { isDm, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { Secret } from "@/ui/Secret";
import "./resolving.css";

const Strikes = forDm(async () => (await import("./Strikes")).Strikes);

export const isMySave = ({ character }: AwaitedSave): boolean => isMine(characterById(character));

const awaitsDm = ({ details }: ResolutionView): boolean =>
  !!details?.strikes.some(({ awaits_dm }) => awaits_dm);

export const isOpen = (result: ResolutionView): boolean => result.saves.length > 0 || awaitsDm(result);

export const waitsForMe = (result: ResolutionView): boolean =>
  result.saves.some(isMySave) || awaitsDm(result);

/** Through a fight, the DM may want to change the last result some turns later. */
function holdsTheStage(result: ResolutionView): boolean {
  const word = lastWordOn(result.cast);
  if (isOpen(result) || !word) return isOpen(result);
  const fightChanged = since(word).some(({ type }) => type === "fight.began" || type === "fight.ended");
  return !fightChanged && (view.fight !== null || isFresh(result.cast));
}

function Save({ cast, save }: { cast: string; save: AwaitedSave }) {
  const [edge, setEdge] = useState<Edge>();
  const [roll, setRoll] = useState<number | null>(null);
  const name = characterById(save.character)?.name;
  const mine = isMySave(save);
  if (!name) return null;
  return (
    <Form
      onSubmit={() =>
        send({ type: "spell.save", cast, character: save.character, edge, roll: roll ?? undefined })
      }
    >
      {rollsOwnDice() ? (
        <NumberField
          label={`${name}'s d20 shows`}
          min={1}
          max={20}
          required
          value={roll}
          onChange={setRoll}
        />
      ) : (
        mine && <EdgeChoice label="The roll" value={edge} onChange={setEdge} />
      )}
      <Button kind={mine ? "gold" : "plain"} wide submit>
        Make {name}'s {attributeName(save.ability)} save
      </Button>
    </Form>
  );
}

function Result({ result, onDone }: { result: ResolutionView; onDone?: () => void }) {
  const { cast, title, summary, outcomes, saves, details } = result;
  const form = (save: AwaitedSave, at: number) => (
    <Save key={`${save.character}/${at}`} cast={cast} save={save} />
  );
  const body = (
    <>
      <div class="row spread">
        <h2 class="eyebrow">{title}</h2>
        {onDone && saves.length === 0 && (
          <Button kind="quiet" onClick={onDone}>
            Done
          </Button>
        )}
      </div>
      {summary && <p class="resolving-figures">{summary}</p>}
      {details ? (
        <Strikes cast={cast} details={details} />
      ) : (
        outcomes.map((outcome, index) => <p key={index}>{outcome}</p>)
      )}
      {saves.filter(isMySave).map(form)}
      {isDm() && !saves.every(isMySave) && (
        <details>
          <summary>Roll for a player</summary>
          <div class="stack tight">{saves.filter((save) => !isMySave(save)).map(form)}</div>
        </details>
      )}
    </>
  );
  return (
    <section
      class={classes(
        "resolving",
        !details && "panel stack tight",
        onDone && !waitsForMe(result) && "prompt-idle",
        !isOpen(result) && !isFresh(cast) && "resolving-old",
      )}
      aria-label="What the spell did"
    >
      {details ? (
        <Secret title="" cover={null}>
          {body}
        </Secret>
      ) : (
        body
      )}
    </section>
  );
}

/** Those that wait for this seat, or the rest. */
export function TablesResults({ waiting }: { waiting: boolean }) {
  const results = view.resolutions.filter(
    (result) => holdsTheStage(result) && waitsForMe(result) === waiting,
  );
  return (
    <>
      {results.map((result) => (
        <Result key={result.cast} result={result} />
      ))}
    </>
  );
}

/** The saves that a character must make, and what their own spell did, until they have seen enough. */
export function OwnResults({ character }: { character: Character }) {
  const done = draft(`seen-result/${character.id}`, "");
  const mark = ({ cast, summary, outcomes }: ResolutionView) => [cast, summary, ...outcomes].join();
  function concerns(result: ResolutionView): boolean {
    if (result.saves.some((save) => save.character === character.id)) return true;
    const word = result.character === character.id && lastWordOn(result.cast);
    return !!word && !hasMovedOnFor(character.id, word) && !castOf(character) && mark(result) !== done.value;
  }
  return (
    <>
      {view.resolutions.filter(concerns).map((result) => (
        <Result key={result.cast} result={result} onDone={() => (done.value = mark(result))} />
      ))}
    </>
  );
}
