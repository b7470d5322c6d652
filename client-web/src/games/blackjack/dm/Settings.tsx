import { CardPicker } from "@/cards/CardPicker";
import { type CardId, MAJORS } from "@/cards/deck";
import { send } from "@/store/commands";
import { playsMagic } from "@/store/game";
import { view } from "@/store/view";
import { Setting } from "@/table/settings/Setting";
import { DeckSettings } from "../decks/DeckSettings";
import { drawsFromTestDeck } from "../terms/trials";
import { Attributes } from "./Attributes";
import { Themes } from "./Themes";

function DireMajors() {
  const picked = view.settings.dire_majors;
  function toggle(card: CardId) {
    const dire_majors = picked.includes(card) ? picked.filter((each) => each !== card) : [...picked, card];
    send({ type: "settings.update", settings: { dire_majors } });
  }
  return (
    <fieldset class="field">
      <legend>The majors that fail critically</legend>
      <CardPicker cards={MAJORS.filter((card) => card !== "fool")} selected={picked} onPick={toggle} />
    </fieldset>
  );
}

function Variants() {
  const { criticals, critical_failure } = view.settings;
  return (
    <>
      <Setting
        name="criticals"
        label="Criticals"
        options={{
          exact: ["On the target", "A card equal to the target is a critical success."],
          any_major: ["On any major", "A major makes its success or failure critical; a minor never does."],
          exact_major: [
            "Majors on the target",
            "The usual criticals, counted only when the card is a major.",
          ],
        }}
      />
      {criticals !== "any_major" && (
        <Setting
          name="critical_failure"
          label="Critical failure"
          options={{
            off: ["Never", "A failure is only a failure."],
            twenty: ["On 20", "A value of exactly 20 fails critically, unless it is the target."],
            twenty_plus: [
              "On 20 or more",
              "A value of 20 or more fails critically, unless it is the target.",
            ],
            majors: ["On chosen majors", "The majors that you pick fail critically, unless on the target."],
          }}
        />
      )}
      {criticals !== "any_major" && critical_failure === "majors" && <DireMajors />}
      <Setting
        name="aces"
        label="Aces"
        options={{
          twenty: ["Twenty", "An ace is worth 20, and nearly always fails."],
          blackjack: [
            "Blackjack",
            "An ace is 1 or 11 plus another card, which tilts the odds toward success.",
          ],
        }}
      />
      <Setting
        name="suit_match"
        label="When two draws share a suit"
        options={{
          off: ["Nothing", "Suits make no difference to advantage or disadvantage."],
          bonus: ["A bonus", "The result is marked, for you to add something to the story."],
          redraw: ["A redraw", "The player may draw the test again, once, and must keep what comes."],
        }}
      />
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
    </>
  );
}

export function Settings() {
  return (
    <>
      <section class="panel stack settings">
        <h2>Tarot Blackjack</h2>
        {(playsMagic() || view.settings.tests === "off") && (
          <Setting
            name="tests"
            label="Tests"
            options={{
              on: ["On", "Characters test their attributes by drawing a card."],
              off: ["Off", "The table rolls its ability checks as it always has."],
            }}
          />
        )}
        {drawsFromTestDeck() && <Variants />}
      </section>
      {drawsFromTestDeck() && <DeckSettings />}
      {drawsFromTestDeck() && <Themes />}
      <Attributes />
    </>
  );
}
