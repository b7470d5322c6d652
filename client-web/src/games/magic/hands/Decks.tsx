import { CardBack } from "@/cards/Card";
import { lazy } from "@/shell/lazy";
import { visibleCharacters } from "@/store/game";
import { isDm, view } from "@/store/view";
import { Button } from "@/ui/Button";
import { openDialog } from "@/ui/Dialog";
import "./decks.css";

const DeckDialog = lazy(async () => (await import("./DeckDialog")).DeckDialog);

export function Decks() {
  return (
    <>
      {Object.entries(view.decks).map(([deck, { pile, discard }]) => {
        const owner = deck === "table" ? null : visibleCharacters().find((each) => each.deck === deck);
        if (owner === undefined) return null;
        return (
          <div key={deck} class={`deck row ${owner?.hidden ? "secret" : "panel"}`}>
            <CardBack size="tiny" />
            <p class="grow">
              {pile} in {owner ? `${owner.name}'s` : "the"} pile
              <br />
              <span class="muted small">{discard} discarded</span>
            </p>
            {isDm() && (
              <Button
                kind="quiet"
                onClick={() => openDialog((close) => <DeckDialog deck={deck} close={close} />)}
              >
                Discards
              </Button>
            )}
          </div>
        );
      })}
    </>
  );
}
