import { CardBack } from "@/cards/Card";
import type { Character } from "@/protocol";
import { actsFor, owns } from "@/store/game";
import { view } from "@/store/view";
import { openDialog } from "@/ui/Dialog";
import { RuleNote } from "@/ui/Rule";
import { percent } from "@/ui/words";
import { OracleButton } from "../oracle/OracleButton";
import { DrawingRules, EdgeRules } from "../rules/rules";
import { useOdds } from "../terms/Odds";
import { deckOfSeat, shownTrials } from "../terms/trials";
import { TriggersButton } from "../triggers/TriggersButton";
import { DeckButton } from "./Decks";
import { promptsFor } from "./Prompt";
import { TestDialog } from "./TestDialog";
import { Trial } from "./Trial";
import "./tests.css";

function LastDraw({ character }: { character: Character }) {
  const prompts = promptsFor(character);
  const last = shownTrials()
    .filter(
      (trial) =>
        prompts.includes(trial) ||
        trial.sides.some(({ terms, result }) => result && terms.character === character.id),
    )
    .at(-1);
  // A called test has its own place, above the tabs. Only a draw made since is shown beside it.
  if (last && prompts.includes(last)) return null;
  if (last) return <Trial key={last.id} trial={last} starring={character.id} />;
  return (
    <div class="tests-idle">
      <div class="tests-fan">
        <CardBack />
        <CardBack />
        <CardBack />
      </div>
      <p class="muted">Pick an attribute, and draw its score or under.</p>
    </div>
  );
}

/** A character's attributes, each with its chance, two taps from a card. */
export function TestsTab({ character }: { character: Character }) {
  const odds = useOdds(view.attributes.map(({ id }) => ({ character: character.id, attribute: id })));
  const deck = character.hidden ? undefined : deckOfSeat(character.seat);
  const open = (attribute: string) =>
    openDialog(
      (close) => <TestDialog character={character} attribute={attribute} onClose={close} />,
      () => actsFor(character.id),
    );
  return (
    <div class="stack tests-tab">
      <LastDraw character={character} />
      <fieldset class="tests-attributes" aria-label="Test an attribute">
        {view.attributes.map(({ id, title }, at) => (
          <button key={id} type="button" onClick={() => open(id)}>
            <span>{title}</span> <b>{character.abilities[id]}</b>{" "}
            <span class="muted small">{odds[at] ? percent(odds[at].success) : "…"}</span>
          </button>
        ))}
      </fieldset>
      {deck && <DeckButton deck={deck} />}
      <div class="row centred">
        <OracleButton />
        {owns(character) && <TriggersButton character={character} kind="quiet" />}
      </div>
      <RuleNote title="How a test works">
        <DrawingRules />
        <EdgeRules />
      </RuleNote>
    </div>
  );
}
