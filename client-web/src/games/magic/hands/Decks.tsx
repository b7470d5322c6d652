import { CardBack } from "@/cards/Card";
import { lazy } from "@/shell/lazy";
import { visibleCharacters } from "@/store/game";
import { isDm, view } from "@/store/view";
import { openDialog } from "@/ui/Dialog";
import { Opener } from "@/ui/Opener";
import "./decks.css";

const DeckDialog = lazy(async () => (await import("./DeckDialog")).DeckDialog);

export function Decks() {
  return (
    <>
      {Object.entries(view.decks).map(([deck, { pile, discard }]) => {
        const owner = deck === "table" ? null : visibleCharacters().find((each) => each.deck === deck);
        if (owner === undefined) return null;
        return (
          <div key={deck} class={`deck row opener-box ${owner?.hidden ? "secret" : "panel"}`}>
            <CardBack size="tiny" />
            <p class="grow">
              {pile} in {owner ? `${owner.name}'s` : "the"} pile
              <br />
              <span class="muted small">{discard} discarded</span>
            </p>
            {isDm() && (
              <Opener
                label="Discards"
                onClick={() => openDialog((close) => <DeckDialog deck={deck} close={close} />)}
              />
            )}
          </div>
        );
      })}
    </>
  );
}
