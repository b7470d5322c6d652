import { dealsHands } from "@/store/game";
import { Question } from "@/table/settings/Question";
import { Setting } from "@/table/settings/Setting";

export function HouseSettings() {
  return (
    <Question asked="Which house rules do we use?" covers="More for casters to do in a weekly game">
      {dealsHands() && (
        <Setting
          name="fulcrum_guarantee"
          label="Guarantee a fulcrum"
          options={{
            off: ["No", "As published: about one fresh hand in four has no fulcrum, and cannot cast."],
            on: ["Yes", "Whoever draws and still has no fulcrum gets one in place of the last card drawn."],
          }}
        />
      )}
      <Setting
        name="gathering"
        label="Gathering"
        options={{
          off: ["No", "As published: only a rest brings new cards."],
          on: ["Yes", "In a fight, a caster whose hand cannot cast may spend the round on a free refill."],
        }}
      />
      <Setting
        name="lending"
        label="Lending"
        options={{
          off: ["No", "All three cards come from the caster's own hand."],
          on: ["Yes", "Another caster may lend one card, and the checks then have advantage."],
        }}
      />
      <Setting
        name="mastery"
        label="Mastery"
        options={{
          off: ["No", "As published: every spell takes three cards."],
          on: ["Yes", "A cantrip once cast is cast at will, and three casts from a family give advantage."],
        }}
      />
      <Setting
        name="party_cap"
        label="The level cap follows the party"
        options={{
          off: ["No", "Any spell can turn up, unless you set a cap on the spell list."],
          on: [
            "Yes",
            "Spells reach half the highest caster's level, rounded up, plus one. What was learned stays true.",
          ],
        }}
      />
    </Question>
  );
}
