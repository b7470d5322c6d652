#include <doctest/doctest.h>

#include "games/magic/spells/built_in.hpp"
#include "games/magic/spells/figures.hpp"
#include "support/refused.hpp"

namespace asterism {
namespace {

const Spell& built_in(std::string_view name) {
  return *find_built_in(name);
}

std::string told_at(int level, const Spell& spell) {
  return told_figures(spell, {.level = level, .modifier = 3, .attack = 6, .dc = 14}).value_or("unknown");
}

}  // namespace

TEST_CASE("a spell's numbers are told with the caster's figures") {
  const auto told = [](std::string_view name, int level = 5) { return told_at(level, built_in(name)); };
  CHECK(told("Fireball") == "Dexterity save, DC 14, 8d6 fire, half on a save");
  CHECK(told("Cure Wounds") == "Heals 1d8 + 3");
  CHECK(told("Fire Bolt", 4) == "Ranged spell attack, +6 to hit, 1d10 fire");
  CHECK(told("Fire Bolt", 11) == "Ranged spell attack, +6 to hit, 3d10 fire");
  CHECK(told("Eldritch Blast") == "2 ranged spell attacks, +6 to hit, 1d10 force each");
  CHECK(told("Magic Missile") == "3 strikes that never miss, 1d4 + 1 force each");
  CHECK(told("Acid Arrow") == "Ranged spell attack, +6 to hit, 4d4 acid, half on a miss. Later: 2d4 acid");
  CHECK(told("Hold Person") == "Wisdom save, DC 14. The same again while it lasts");
  CHECK(told("Spike Growth") == "Nothing to roll yet. Later: 2d4 piercing");
  CHECK(told("Sleep") == "5d8 hit points of creatures");
  CHECK(told("Knock") == "Nothing to roll");
}

TEST_CASE("every built-in spell has numbers that are tidy, and that its own text bears out") {
  for (const Spell& spell : built_in_spells()) {
    CAPTURE(spell.name);
    REQUIRE(spell.numbers.has_value());
    CHECK(checked_numbers(*spell.numbers, spell.name) == *spell.numbers);
    CHECK(read_numbers(written_numbers(*spell.numbers)) == *spell.numbers);
    CHECK(span_of(spell).has_value() == (spell.duration != "Instantaneous" || spell.name == "Acid Arrow"));
    const auto says = [&](const std::string& words) { return spell.digest.find(words) != std::string::npos; };
    CHECK(spell.numbers->now.growth.has_value() == says("at caster levels 5, 11 and"));
    for (const SpellRolls& rolls : {spell.numbers->now, spell.numbers->later.value_or(SpellRolls{})}) {
      if (rolls.save) CHECK(says(capitalised(*rolls.save) + " save"));
      if (rolls.attack) CHECK(says("spell attack"));
      for (const Portion& portion : read_amount(rolls.damage.value_or(rolls.healing.value_or("")))) {
        if (portion.dice > 0) CHECK(says(text(portion.dice, "d", portion.sides)));
      }
    }
  }
}

TEST_CASE("homebrew has the numbers that it is given, or else its built-in namesake's") {
  CHECK(told_at(1, Spell{.name = "Rain of Frogs"}) == "unknown");
  CHECK(told_at(1, Spell{.name = "fireball"}) == "Dexterity save, DC 14, 8d6 fire, half on a save");
  const Spell frogs = checked_spell({.name = "Rain of Frogs",
                                     .damage_type = "poison",
                                     .numbers = SpellNumbers{{.save = "Constitution", .damage = "2D6+MOD"}}});
  CHECK(told_at(1, frogs) == "Constitution save, DC 14, 2d6 + 3 poison, none on a save");
}

TEST_CASE("amounts are read as books write them, and absurd ones are refused") {
  const auto tidied = [](std::string_view written) { return written_amount(read_amount(written)); };
  CHECK(tidied("2d8 Bludgeoning damage and 4d6 cold damage") == "2d8 bludgeoning + 4d6 cold");
  CHECK(tidied("d8 + your spellcasting ability modifier") == "1d8 + mod");
  CHECK(tidied("10d6+40-1 force") == "10d6 + 39 force");
  for (const char* absurd : {"lots", "1d6 +", "0d6", "1d1", "51d6", "1d6+99999999999", "1d6 - 1d4"}) {
    CHECK(answer_to([&] { read_amount(absurd); }).starts_with("bad_request: "));
  }
  CHECK(answer_to([] { checked_numbers({{.save = "luck"}}, "Jinx"); }) ==
        "bad_request: The save of Jinx must be str, dex, con, int, wis or cha.");
}

TEST_CASE("a duration is counted in rounds") {
  const auto rounds = [](std::string duration) {
    return span_of({.name = "x", .duration = std::move(duration)}).value().rounds;
  };
  CHECK(rounds("1 round") == 1);
  CHECK(rounds("Concentration, up to 10 minutes") == 100);
  CHECK(rounds("8 Hrs") == 4800);
  CHECK(rounds("Until dispelled") == std::nullopt);
  CHECK(!span_of({.name = "x"}));
}

}  // namespace asterism
