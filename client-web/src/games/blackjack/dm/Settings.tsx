import { CardPicker } from "@/cards/CardPicker";
import { type CardId, MAJORS } from "@/cards/deck";
import { send } from "@/store/commands";
import { playsMagic } from "@/store/game";
import { view } from "@/store/view";
import { Question } from "@/table/settings/Question";
import { Setting } from "@/table/settings/Setting";
import { DeckSettings } from "../decks/DeckSettings";
import { drawsFromTestDeck, playsTests } from "../terms/trials";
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
    <Question asked="How is a test decided?" covers="Criticals, aces, matching suits">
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
    </Question>
  );
}

export function TestsSetting() {
  if (!playsMagic() && playsTests()) return null;
  return (
    <Setting
      name="tests"
      label="Tarot Blackjack"
      options={{
        on: ["On", "Characters test their attributes by drawing a card."],
        off: ["Off", "The table rolls its ability checks as it always has."],
      }}
    />
  );
}

export function Settings() {
  return (
    <>
      {drawsFromTestDeck() && (
        <>
          <Variants />
          <DeckSettings />
          <Themes />
        </>
      )}
      <Attributes />
    </>
  );
}
