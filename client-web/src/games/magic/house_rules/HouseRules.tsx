import { view } from "@/store/view";
import { Ruling } from "@/ui/Rule";
import { HOUSE_RULES, type HouseRule } from "./chosen";

const RULES: Record<HouseRule, [name: string, text: string]> = {
  gathering: [
    "Gathering",
    "In a fight, if your hand cannot cast, you may spend your action to gather: discard any cards and draw to a full hand. You can do so once a round, and not in a round in which you cast from the hand.",
  ],
  lending: [
    "Lending",
    "Name a target and ask for a focus, a fulcrum or a minor. Any other caster may lend one, and then hears the spell and learns it. The card burns with yours, or goes back to its own hand. With a lender, your checks have advantage.",
  ],
  mastery: [
    "Mastery",
    "Once you have cast a cantrip from cards, you can cast it at will. Every class but the paladin and the ranger starts with one that harms. After three casts from one family (a focus, a fulcrum and a suit), you have advantage on that family's checks.",
  ],
  party_cap: [
    "The level cap",
    "No new spell is above half the highest caster's level, rounded up, plus one. What you have learned or been told stays true as the party grows.",
  ],
};

export function HouseRules() {
  return (
    <section class="panel stack">
      <h2>House rules</h2>
      <p class="muted">These are Asterism's own, and no part of Dungeons & Decks.</p>
      {HOUSE_RULES.filter((rule) => view.settings[rule] === "on").map((rule) => (
        <p key={rule}>
          <b>{RULES[rule][0]}.</b> <Ruling>{RULES[rule][1]}</Ruling>
        </p>
      ))}
    </section>
  );
}
