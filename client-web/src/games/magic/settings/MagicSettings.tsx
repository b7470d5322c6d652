import { route } from "@/shell/route";
import { playsRealCards, playsWithHands } from "@/store/game";
import { view } from "@/store/view";
import { Question } from "@/table/settings/Question";
import { Setting } from "@/table/settings/Setting";
import { ExtraArcana } from "./ExtraArcana";

export function CastingSettings() {
  return (
    <Question asked="How does a cast go?" covers="Who reveals it, who learns it, dice">
      {!playsRealCards() && (
        <Setting
          name="reveal"
          label="Who reveals a spell"
          options={{
            dm: ["The DM", "You see each spell first, and may swap it."],
            auto: [
              "The table",
              "The caster learns it at once; you are asked only where your list has a gap.",
            ],
          }}
        />
      )}
      <Setting
        name="discoveries"
        label="Who learns a spell that goes off"
        options={{
          party: ["The party", "Everyone learns which spell the three cards made."],
          caster: ["Only the caster", "The others see the cards burn, but not the spell's name."],
        }}
      />
      {playsWithHands() && (
        <Setting
          name="checks"
          label="Checks to redirect, choke back or channel"
          options={{
            d20: ["Rolled for you", "The table rolls a d20 and adds the modifier."],
            table: ["Real dice", "Players roll their own d20 and type what it shows."],
            tarot: ["Drawn", "A Tarot Blackjack test takes the place of the die."],
          }}
        />
      )}
    </Question>
  );
}

export function HandSettings() {
  const deals = !playsRealCards();
  const dealt = Object.keys(view.hand_counts).length > 0;
  return (
    <Question
      asked="Which cards do casters have?"
      covers={deals ? "Spell decks, innate arcana" : "Innate arcana"}
      open={route.value[1] === "arcana"}
    >
      {deals && (
        <Setting
          name="spell_decks"
          label="Spell decks"
          warning={dealt && "A change of decks takes in every hand and deals afresh."}
          options={{
            one: ["One", "All casters draw from one deck of 78."],
            two: ["Two", "One pile of 156 cards, so that a large party does not run it dry."],
            per_caster: ["One each", "Each caster has a deck and a discard pile of their own."],
          }}
        />
      )}
      <ExtraArcana />
    </Question>
  );
}
