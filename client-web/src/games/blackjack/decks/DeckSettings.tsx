import { facesOf } from "@/cards/plan";
import { lazy } from "@/shell/lazy";
import { view } from "@/store/view";
import { Question } from "@/table/settings/Question";
import { Setting } from "@/table/settings/Setting";
import { Button } from "@/ui/Button";
import { Dialog, openDialog } from "@/ui/Dialog";
import { counted } from "@/ui/words";
import { deckName, planOf, SECRET_DECK, TABLE_DECK } from "../terms/trials";

const Editor = lazy(async () => (await import("./Editor")).Editor);

function DeckRow({ deck, name }: { deck: string; name: string }) {
  const isOwn = view.deck_plans.some(({ id }) => id === deck);
  const usual = deck === TABLE_DECK ? "The standard 78 cards" : "The same as the table’s";
  const edit = () =>
    openDialog((close) => (
      <Dialog title={name} wide onClose={close}>
        <Editor deck={deck} onClose={close} />
      </Dialog>
    ));
  return (
    <div class="row">
      <p class="grow">
        <bdi>{name}</bdi>
        <br />
        <span class="muted small">{isOwn ? counted(facesOf(planOf(deck)).length, "card") : usual}</span>
      </p>
      <Button label={`Edit cards: ${name}`} onClick={edit}>
        Edit cards
      </Button>
    </div>
  );
}

export function DeckSettings() {
  const ofSeats = view.test_decks.filter(({ id }) => id !== TABLE_DECK && id !== SECRET_DECK);
  return (
    <Question asked="Which cards do tests use?" covers="A deck each, or a deck of your own making">
      <Setting
        name="test_decks"
        label="Test decks"
        options={{
          shared: ["One for the table", "Every draw changes everyone’s odds."],
          per_seat: [
            "One for each seat",
            "You and each player have a deck, and a Fool shuffles only his own.",
          ],
        }}
      />
      <DeckRow deck={TABLE_DECK} name="The table’s test deck" />
      {ofSeats.map((deck) => (
        <DeckRow key={deck.id} deck={deck.id} name={deckName(deck)} />
      ))}
    </Question>
  );
}
