// The rules of tarot magic as this campaign plays them. Each part is shown on the rules page, and folded
// away beside the controls that it governs.
import { playsRealCards } from "@/store/game";
import { view } from "@/store/view";
import { Ruling } from "@/ui/Rule";

export function AsterismRules() {
  return (
    <>
      <p>
        A spell is three cards in a triangle, called an <b>asterism</b>. On the left is the <b>focus</b>, a
        teal major from the Fool to the Hermit. On the right is the <b>fulcrum</b>, a wine major from the
        Wheel of Fortune to the World. On top is the <b>cathexis</b>, any minor.{" "}
        <Ruling>Judgement counts as a fulcrum.</Ruling>
      </p>
      <p>
        Only the DM knows which spell each of the 6,720 asterisms makes; you find out by casting.{" "}
        <Ruling>
          {view.settings.discoveries === "party"
            ? "When a spell goes off, the whole party learns its asterism."
            : "When a spell goes off, only its caster learns the asterism."}
        </Ruling>
        <Ruling>
          Cards that are missing from the list do whatever the DM decides, which may be nothing.
        </Ruling>
      </p>
      <p>
        In a healing spell, Death or the Hanged Man turns upside down as it burns,{" "}
        <Ruling>even when another card stands in for it.</Ruling>
      </p>
    </>
  );
}

const DECKS = {
  one: "All hands are dealt from one pile, and burned cards go to one discard pile.",
  two: "All hands are dealt from two decks shuffled together, and burned cards go to one discard pile.",
  per_caster: <Ruling>Each caster has a deck and a discard pile of their own.</Ruling>,
};

function RealCardRules() {
  return (
    <>
      <p>
        You hold real cards: seven for bards, paladins and rangers, and nine for the other casting classes,
        with one more at levels 4, 8 and 14. A burned card is a discard, and discards are shuffled in when the
        deck runs out. <Ruling>The app takes your word for what you lay.</Ruling>
      </p>
      <p>
        Each class has an <b>innate arcana</b>, such as the druid's Hermit. Any card can stand in for it, in
        that arcana's corner, <Ruling>and burns as the card it really is.</Ruling>The cathexis is always a
        real minor.
      </p>
    </>
  );
}

export function HandRules() {
  const { spell_decks, fulcrum_guarantee } = view.settings;
  if (playsRealCards()) return <RealCardRules />;
  return (
    <>
      <p>
        Bards, paladins and rangers hold seven cards, and the other casting classes nine, with one more at
        levels 4, 8 and 14.{" "}
        <Ruling>A larger hand fills up when you next refill, and a smaller one costs you no cards.</Ruling>
        {DECKS[spell_decks]} When a pile runs out, its discards are shuffled in.
      </p>
      <p>
        <Ruling>
          A change of class keeps the cards you hold. After your first character, a new caster waits for the
          DM to deal.
        </Ruling>
      </p>
      <p>
        Each class has an <b>innate arcana</b>, such as the druid's Hermit. Any card in your hand can stand in
        for it, in that arcana's corner, <Ruling>and burns as the card it really is.</Ruling>The cathexis is
        always a real minor.
      </p>
      <p>
        {fulcrum_guarantee === "on" ? (
          <Ruling>
            If you draw and still hold no fulcrum, the last card drawn is traded for one, while any remain.
          </Ruling>
        ) : view.settings.gathering === "on" ? (
          "A hand with no fulcrum cannot cast until you gather or refill."
        ) : (
          "A hand with no fulcrum cannot cast until a refill or the DM brings one."
        )}
      </p>
    </>
  );
}

export function LayingRules() {
  return (
    <p>
      Name your target first, then lay the cards: you aim before you know the spell.{" "}
      {view.settings.reveal === "dm" || playsRealCards()
        ? "The DM then tells you, and only you, what is gathering. "
        : "You, and only you, then learn what is gathering. "}
      <Ruling>Until then you may take it all back.</Ruling>
      <Ruling>
        A cast takes one action and no slot or component, and the spell is at its lowest level. A spell meant
        for yourself lands on the named target.
      </Ruling>
    </p>
  );
}

const CHECKS = {
  d20: "A check is a d20, which the table rolls for you, plus your modifier. Meeting the DC succeeds.",
  table: "A check is a real d20 plus your modifier: roll it and type what it shows. Meeting the DC succeeds.",
  tarot: (
    <Ruling>
      A check is drawn as a Tarot Blackjack test, with no redraw, against the number of faces that would
      succeed on a d20.
    </Ruling>
  ),
};

export function ChoiceRules() {
  return (
    <>
      <p>
        Once you know the spell, <Ruling>choose exactly one.</Ruling>
        <b>Let it go</b> at your target. <b>Redirect</b> it with a check of your casting ability; fail, and it
        goes off at the first target. Or <b>choke it back</b> with the same check, which burns only the
        cathexis.
      </p>
      <p>
        Fail to choke it back, and nothing can stop it. You can still spend your bonus action to{" "}
        <b>channel</b> it with a Dexterity check, to a new target <Ruling>or harmlessly away.</Ruling>Wherever
        it lands, the whole asterism burns.
      </p>
      <p>
        The DC is 10 plus the value of the cathexis: 11 for a court card, <Ruling>and 1 for an ace.</Ruling>
        {CHECKS[view.settings.checks]}
      </p>
    </>
  );
}

export function RestRules() {
  return (
    <>
      <p>
        To <b>refill</b>, discard any cards you like and draw up to your full hand. The DM begins and ends
        each rest. <Ruling>No rest begins during a cast, and nobody casts during a rest.</Ruling>
      </p>
      <p>
        In a <b>short rest</b> you may refill each time you spend hit dice, so spending them one by one gives
        more refills. You have one hit die for each level.
      </p>
      <p>
        A <b>long rest</b> shuffles the discards back in and returns half your hit dice,{" "}
        <Ruling>rounded down and at least one.</Ruling>You refill for free, <Ruling>once.</Ruling>
        <Ruling>If you miss it, the refill keeps until you next cast or the next rest begins.</Ruling>
      </p>
    </>
  );
}
