import { useState } from "preact/hooks";
import { draft } from "@/browser/drafts";
import { useScrollToNew } from "@/browser/useScrollToNew";
import { Form, NumberField } from "@/forms/fields";
import { EdgeChoice } from "@/games/fight/EdgeChoice";
import { rollsOwnDice } from "@/games/magic/casting/checks";
import type { AwaitedSave, Character, Edge, ResolutionView } from "@/protocol";
import { forDm } from "@/shell/lazy";
import { send } from "@/store/commands";
import { attributeName, castOf, characterById, isMine } from "@/store/game";
import { isDm, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { classes } from "@/ui/classes";
import { Secret } from "@/ui/Secret";
import { PutAway } from "./Ready";
import "./resolving.css";

const Strikes = forDm(async () => (await import("./Strikes")).Strikes);

const isMySave = ({ character }: AwaitedSave): boolean => isMine(characterById(character));

export const waitsForMe = ({ saves, details }: ResolutionView): boolean =>
  saves.some(isMySave) || !!details?.strikes.some(({ awaits_dm }) => awaits_dm);

function Save({ cast, save }: { cast: string; save: AwaitedSave }) {
  const [edge, setEdge] = useState<Edge>();
  const [roll, setRoll] = useState<number | null>(null);
  const name = characterById(save.character)?.name;
  const mine = isMySave(save);
  if (!name || !(mine || isDm())) return null;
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
        mine && <EdgeChoice value={edge} onChange={setEdge} />
      )}
      <Button kind={mine ? "gold" : "plain"} wide submit>
        Make {name}'s {attributeName(save.ability)} save
      </Button>
    </Form>
  );
}

function Result({ result, onDone }: { result: ResolutionView; onDone?: () => void }) {
  const { cast, title, summary, outcomes, saves, details } = result;
  const body = (
    <>
      <div class="row spread">
        <h2 class="eyebrow">{title}</h2>
        {details && <PutAway cast={cast} />}
        {!details && onDone && saves.length === 0 && (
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
      {saves.map((save, index) => (
        <Save key={`${save.character}/${index}`} cast={cast} save={save} />
      ))}
    </>
  );
  return (
    <section
      class={classes(
        "resolving",
        !details && "panel stack tight",
        onDone && saves.length === 0 && "prompt-idle",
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
  const results = view.resolutions.filter((result) => waitsForMe(result) === waiting);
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
  const concerns = (result: ResolutionView) =>
    result.saves.some((save) => save.character === character.id) ||
    (result.character === character.id && !castOf(character) && mark(result) !== done.value);
  useScrollToNew(view.resolutions.filter(waitsForMe).map(({ cast }) => cast));
  return (
    <>
      {view.resolutions.filter(concerns).map((result) => (
        <Result key={result.cast} result={result} onDone={() => (done.value = mark(result))} />
      ))}
    </>
  );
}
