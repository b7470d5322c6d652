// Tarot Blackjack as this campaign plays it. Each part is shown on the rules page, and folded away beside the
// controls that it governs.
import { theCard } from "@/cards/deck";
import { STANDARD_PLAN } from "@/cards/plan";
import { mySeat, view } from "@/store/view";
import { Ruling } from "@/ui/Rule";
import { listed } from "@/ui/words";
import { cardsOfDeck, planOf } from "../terms/trials";

function AceRule() {
  if (view.settings.aces === "twenty") return <>An ace is 20. </>;
  return (
    <>
      An ace is 1 or 11, plus another card.{" "}
      <Ruling>
        A second ace does the same again. The best total counts, as a minor of the first ace’s suit; the Fool
        on an ace is just the Fool.
      </Ruling>
    </>
  );
}

function CriticalRules() {
  const { criticals, critical_failure, dire_majors } = view.settings;
  if (criticals === "any_major") {
    return (
      <p>
        Only majors are critical.{" "}
        <Ruling>Any major but the Fool makes its success or its failure critical.</Ruling>
      </p>
    );
  }
  const dire = {
    off: "",
    twenty: "a value of exactly 20",
    twenty_plus: "a value of 20 or more",
    majors: listed(dire_majors.map(theCard)),
  }[critical_failure];
  return (
    <p>
      A value equal to the target is a <b>critical success</b>.{" "}
      {dire && (
        <>
          Otherwise a <b>critical failure</b> comes with {dire}, <Ruling>even below the target.</Ruling>
        </>
      )}
      {criticals === "exact_major" && "Criticals count only on majors."}
    </p>
  );
}

function OwnDeckRule() {
  if (planOf(mySeat()) === STANDARD_PLAN) return null;
  const cards = cardsOfDeck(mySeat());
  return (
    <p>
      This table has made its own deck, of {cards.length} cards. A new or changed card shows its value.{" "}
      {!cards.some(({ fool }) => fool) && (
        <Ruling>It has no Fool, so it is shuffled when it runs out.</Ruling>
      )}
    </p>
  );
}

export function DrawingRules() {
  const { numbering, test_decks } = view.settings;
  return (
    <>
      <p>
        Your <b>target</b> is the attribute’s score plus any modifier. Draw one card: the target or under
        succeeds. A numbered card or a major is worth its number (Justice is{" "}
        {numbering === "waite" ? "11 and Strength 8" : "8 and Strength 11"}), and page, knight, queen and king
        are 15 to 18. <AceRule />
      </p>
      <CriticalRules />
      <p>
        Drawn cards stay out, so the odds shift as you play. <b>The Fool</b> always succeeds, and shuffles the
        whole deck. <Ruling>He counts as 0, is never critical, and no card is drawn after him.</Ruling>
        {test_decks === "per_seat" &&
          "The DM and each player have a deck of their own, and a Fool shuffles only his."}
      </p>
      <OwnDeckRule />
    </>
  );
}

const SUIT_MATCH = {
  off: "",
  bonus: "If the two share a suit (the majors are one), the story owes you a bonus.",
  redraw:
    "If the two share a suit (the majors are one), you may draw the test again, once, and keep what comes.",
};

export function EdgeRules() {
  return (
    <p>
      With <b>advantage</b> draw two and keep the better; with <b>disadvantage</b>, the worse.{" "}
      <Ruling>
        The two cancel. Of two successes the higher is better, and of two failures the lower. The Fool as
        second card is always kept under disadvantage.
      </Ruling>
      {SUIT_MATCH[view.settings.suit_match]}
    </p>
  );
}

export function ContestRules() {
  return (
    <p>
      In a <b>contest</b> the DM’s side draws first; between two players, the one listed first. A critical
      success beats a plain one, and then the higher success wins.{" "}
      <Ruling>The same value on both sides is a draw, and two failures have no winner.</Ruling>
      {view.settings.suit_match === "redraw" && (
        <Ruling>A redraw is chosen before the other side draws.</Ruling>
      )}
    </p>
  );
}
