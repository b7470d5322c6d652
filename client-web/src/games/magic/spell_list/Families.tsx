import icon from "icon:star-formation";
import { preference } from "@/browser/drafts";
import { useDesktop } from "@/browser/useMedia";
import { CardButton } from "@/cards/Card";
import { cardName, FOCUSES } from "@/cards/deck";
import { Choice } from "@/forms/Choice";
import { useQuery } from "@/store/queries";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/Empty";
import { Loaded } from "@/ui/Loaded";
import { type Colouring, FamilyGrid, Legend } from "./FamilyGrid";
import { FamilyPanel } from "./FamilyPanel";
import { go, type Place } from "./place";
import { optionsOf } from "./purposes";
import "./console.dm.css";

const colouring = preference<Colouring>("spell-colouring", "purpose");

/** One focus as a grid, with the open family beside it, or on a phone in its place. */
export function Families({ place }: { place: Place }) {
  const { focus, family, cathexis } = place;
  const desktop = useDesktop();
  const panel = family && <FamilyPanel family={family} open={cathexis} />;
  if (panel && !desktop) {
    return (
      <>
        <div class="row">
          <Button kind="quiet" onClick={() => go(focus)}>
            ‹ All families
          </Button>
        </div>
        {panel}
      </>
    );
  }
  return (
    <div class="console-split">
      <Focus place={place} />
      {desktop && (
        <div class="panel console-side">
          {panel ?? (
            <Empty
              icon={icon}
              title="Open a family"
              text="A family is one focus, one fulcrum and one suit: the pattern that your players can learn. Its 14 ranks climb in power from ace to king."
            />
          )}
        </div>
      )}
    </div>
  );
}

function Focus({ place: { focus, family, cathexis } }: { place: Place }) {
  const grid = useQuery({ type: "list.focus", focus });
  const openFamily = family ? [family.fulcrum, cathexis ?? family.suit] : [];
  return (
    <div class="stack">
      <div class="console-focus">
        <fieldset class="console-foci" aria-label="Focus">
          {FOCUSES.map((card) => (
            <CardButton
              key={card}
              card={card}
              selected={card === focus}
              onClick={() => go(card, ...openFamily)}
            />
          ))}
        </fieldset>
        <div>
          <h2>{cardName(focus)}</h2>
          <p class="muted small">{grid.data?.tradition}</p>
        </div>
        <Choice
          label="Colour by"
          options={optionsOf<Colouring>(["purpose", "level"])}
          value={colouring.value}
          onChange={(value) => {
            colouring.value = value;
          }}
        />
      </div>
      <Loaded from={grid}>
        {({ families }) => <FamilyGrid families={families} open={family} colouring={colouring.value} />}
      </Loaded>
      <Legend colouring={colouring.value} />
    </div>
  );
}
