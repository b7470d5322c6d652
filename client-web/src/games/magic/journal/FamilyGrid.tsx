import { useState } from "preact/hooks";
import { CardButton } from "@/cards/Card";
import { type CardId, cardName, FOCUSES, FULCRUMS, RANKS, SUITS, shortName } from "@/cards/deck";
import type { Family, FamilyKnown } from "@/protocol";
import { characterById } from "@/store/game";
import { useQuery } from "@/store/queries";
import { classes } from "@/ui/classes";
import { openDialog } from "@/ui/Dialog";
import { Loaded } from "@/ui/Loaded";
import { capitalised, counted } from "@/ui/words";
import { FamilyDialog } from "./FamilyDialog";
import type { Reader } from "./Journal";
import { SuitSign } from "./OutlineCards";
import { inWords } from "./subjects";
import "./atlas.css";

function Cell({ character, family, known }: Reader & { family: Family; known?: FamilyKnown }) {
  const seen = known?.ranks ?? [];
  const state = known ? `${known.label}, ${seen.length} of 14 seen` : "nothing known";
  return (
    <button
      type="button"
      class={classes("atlas-cell", known && `atlas-${known.source}`)}
      aria-label={`${capitalised(inWords(family))}: ${state}`}
      onClick={() =>
        openDialog((close) => <FamilyDialog character={character} family={family} close={close} />)
      }
    >
      {known && <bdi class="atlas-label">{known.label}</bdi>}
      {seen.length > 0 && (
        <span class="atlas-pips">
          {RANKS.map((rank, at) => (
            <span key={rank} class={classes(seen.includes(at + 1) && "atlas-pip-seen")} />
          ))}
        </span>
      )}
    </button>
  );
}

function Grid({ character, focus, families }: Reader & { focus: CardId; families: FamilyKnown[] }) {
  const knownOf = ({ fulcrum, suit }: Family) =>
    families.find(
      ({ family }) => family.focus === focus && family.fulcrum === fulcrum && family.suit === suit,
    );
  return (
    <table class="atlas">
      <caption class="eyebrow">Families of {cardName(focus)}</caption>
      <thead>
        <tr>
          <th scope="col">Fulcrum</th>
          {SUITS.map((suit) => (
            <th key={suit} scope="col">
              <SuitSign suit={suit} />
              {capitalised(suit)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {FULCRUMS.map((fulcrum) => (
          <tr key={fulcrum}>
            <th scope="row">{shortName(fulcrum)}</th>
            {SUITS.map((suit) => {
              const family = { focus, fulcrum, suit };
              return (
                <td key={suit}>
                  <Cell character={character} family={family} known={knownOf(family)} />
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The journal as a map: for each focus, a fulcrum by suit grid that fills in over the campaign. */
export function FamilyGrid({ character }: Reader) {
  const grid = useQuery({ type: "journal.families", character });
  const [chosen, setChosen] = useState<CardId>();
  const innate = characterById(character ?? "")?.innate?.find((card) =>
    FOCUSES.some((focus) => focus === card),
  );
  return (
    <Loaded from={grid}>
      {({ families }) => {
        const focus = chosen ?? innate ?? families[0]?.family.focus ?? FOCUSES[0];
        const countOn = (card: CardId) => families.filter(({ family }) => family.focus === card).length;
        return (
          <div class="stack">
            <p class="muted small">
              A family is one focus, one fulcrum and one suit. Its 14 ranks tend to do the same kind of thing,
              more strongly as the rank rises. Something is known of {families.length} of the 480.
            </p>
            <fieldset class="atlas-foci" aria-label="Focus">
              {FOCUSES.map((card) => (
                <div key={card}>
                  <CardButton
                    card={card}
                    label={`${cardName(card)}, ${counted(countOn(card), "family", "families")} known`}
                    selected={card === focus}
                    onClick={() => setChosen(card)}
                  />
                  {countOn(card) > 0 && <span aria-hidden="true">{countOn(card)}</span>}
                </div>
              ))}
            </fieldset>
            <Grid character={character} focus={focus} families={families} />
            <p class="row centred small">
              <span class="tag atlas-journal">Seen</span>
              <span class="tag atlas-lore">From lore</span>
              <span class="tag atlas-guess">A guess</span>
            </p>
          </div>
        );
      }}
    </Loaded>
  );
}
