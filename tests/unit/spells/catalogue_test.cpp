#include "games/magic/spells/catalogue.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <set>
#include <sstream>

#include "base/containers.hpp"
#include "games/magic/spells/built_in.hpp"
#include "games/magic/spells/guess.hpp"
#include "games/magic/spells/import.hpp"
#include "games/magic/spells/list_change.hpp"
#include "support/reference.hpp"
#include "support/refused.hpp"

namespace asterism {
namespace {

std::vector<std::string> split(const std::string& line, char separator) {
  std::vector<std::string> pieces;
  std::istringstream stream(line + separator);
  for (std::string piece; std::getline(stream, piece, separator);) pieces.push_back(piece);
  return pieces;
}

TEST_CASE("The built-in catalogue has 320 whole spells, each with its own name and digest") {
  std::set<std::string> keys;
  for (const Spell& spell : built_in_spells()) {
    CAPTURE(spell.name);
    keys.insert(spell_key(spell.name));
    CHECK((spell.level && spell.aim && spell.purpose && !spell.classes.empty()));
    CHECK_FALSE((spell.school.empty() || spell.range.empty() || spell.duration.empty()));
    CHECK(spell.digest.ends_with('.'));
    CHECK(checked_spell(spell) == spell);
  }
  CHECK(keys.size() == 320);
}

TEST_CASE("A built-in spell carries its facts and enough to resolve it") {
  const Spell& fireball = *Catalogue{}.find("Fireball");
  CHECK(fireball.level == 3);
  CHECK(fireball.school == "evocation");
  CHECK(fireball.classes == std::vector<std::string>{"sorcerer", "wizard"});
  CHECK(fireball.range == "150 feet");
  CHECK(fireball.damage_type == "fire");
  CHECK(fireball.digest.find("8d6 fire, Dex save for half") != std::string::npos);
  CHECK(find_built_in("curewounds")->healing);
  CHECK(find_built_in("detectmagic")->ritual);
  CHECK(find_built_in("thornwhip")->classes == std::vector<std::string>{"druid"});
}

REFERENCE_CASE("The built-in facts agree with the reference table") {
  std::ifstream file(reference_data() / "srd-spell-facts.csv");
  std::string line;
  std::getline(file, line);
  int count = 0;
  for (; std::getline(file, line); ++count) {
    const std::vector<std::string> row = split(std::string(trimmed(line)), ',');
    CAPTURE(line);
    const Spell* spell = find_built_in(row[0]);
    REQUIRE(spell);
    const std::vector<std::string> classes = split(lower_case(row[3]), ' ');
    CHECK(std::is_permutation(classes.begin(), classes.end(), spell->classes.begin(), spell->classes.end()));
    CHECK(text(spell->name, spell->level.value_or(-1), capitalised(spell->school), spell->casting_time,
               spell->range, spell->duration, spell->concentration ? 1 : 0, spell->ritual ? 1 : 0) ==
          text(row[0], row[1], row[2], row[4], row[5], row[6], row[7], row[8]));
    CHECK(spell->aim == named<Aim>(row[9]));
    const auto says = [&](const std::string& words) {
      return spell->digest.find(words) != std::string::npos;
    };
    if (!row[10].empty()) CHECK(says("spell attack"));
    if (!row[11].empty()) CHECK(says(capitalised(row[11]) + " save"));
    // The table gives Magic Missile's three darts as one roll.
    if (!row[13].empty() && row[0] != "Magic Missile") CHECK(says(split(row[13], ' ')[0]));
    if (!row[14].empty()) CHECK(spell->damage_type == row[14]);
    if (!row[15].empty()) CHECK((spell->healing && says(split(row[15], ' ')[0])));
  }
  CHECK(count == 319);
}

TEST_CASE("A name is found whatever its case, spacing and apostrophes") {
  const Catalogue catalogue;
  for (const char* name : {"hunters mark", " HUNTER\u2019S  MARK ", "Hunter's-Mark"}) {
    CHECK(catalogue.find(name) == find_built_in("huntersmark"));
  }
  CHECK(catalogue.find("Blindness / Deafness"));
  CHECK_FALSE(catalogue.find("-Fireball"));
  CHECK_FALSE(catalogue.find("=Fireball"));
  CHECK_FALSE(catalogue.find(""));
}

TEST_CASE("The DM's spell hides its built-in namesake until it is erased") {
  Catalogue catalogue;
  catalogue.write({.name = "fireball", .level = 4});
  CHECK(catalogue.find("Fireball")->level == 4);
  CHECK(catalogue.all().size() == 320);
  catalogue.erase("FIREBALL");
  CHECK(catalogue.find("Fireball")->level == 3);
}

TEST_CASE("A bad spell is refused with its name and the cause") {
  CHECK(answer_to([] { checked_spell({.name = " "}); }) == "bad_request: A spell's name cannot be empty.");
  CHECK(answer_to([] { checked_spell({.name = "Doom", .level = 10}); }) ==
        "bad_request: The level of Doom must be from 0 to 9, not 10.");
  CHECK(answer_to([] { checked_spell({.name = "Doom", .digest = std::string(20'001, 'x')}); }) ==
        "bad_request: The description of Doom can be 20000 characters at most.");
}

TEST_CASE("A spell from a book takes its blanks from its built-in namesake") {
  const Spell spell = with_blanks_guessed({.name = "cure wounds", .digest = "The long text."});
  CHECK(spell.digest == "The long text.");
  CHECK(spell.level == 1);
  CHECK(spell.healing);
  CHECK(spell.aim == Aim::friend_);
}

TEST_CASE("A new spell's purpose is guessed from its words, and then from its school") {
  const auto guess = [](const char* school, const char* words) {
    return with_blanks_guessed({.name = "Novelty", .school = school, .digest = words});
  };
  const Spell frost = guess("evocation", "It takes 3d8 cold damage and can't regain hit points.");
  CHECK(frost.purpose == Purpose::harm);
  CHECK(frost.aim == Aim::foe);
  CHECK(frost.element == Element::water);
  CHECK_FALSE(frost.healing);
  CHECK(guess("evocation", "The target regains 2d6 hit points.").healing);
  CHECK(guess("enchantment", "It must succeed on a Wisdom saving throw.").purpose == Purpose::beguile);
  CHECK(guess("conjuration", "You teleport 10 feet.").purpose == Purpose::move);
  CHECK(guess("abjuration", "").aim == Aim::friend_);
  CHECK(guess("", "") == Spell{.name = "Novelty"});
}

TEST_CASE("What the DM said of a spell is never guessed over") {
  const Spell given{.name = "Kind Fire", .aim = Aim::friend_, .digest = "2d6 fire", .purpose = Purpose::ward};
  CHECK(with_blanks_guessed(given) == given);
}

TEST_CASE("Names are compared in any script") {
  Catalogue catalogue;
  catalogue.write({.name = "ΘΑΛΑΣΣΑ"});
  CHECK(catalogue.find("θαλασσα") == catalogue.own().at(0));
  CHECK(with_spells({.catalogue = catalogue}, {{.name = "Θαλασσα"}}, false).catalogue.own().size() == 1);
}

TEST_CASE("Two spells that a log holds apart both survive it, and each answers to its own spelling") {
  SpellList list;
  apply_change(list, {.written = {{.name = "Éclair", .level = 1}}});
  const ListChange reverse = apply_change(list, {.written = {{.name = "éclair", .level = 2}}});
  list.catalogue = Catalogue::from_stored_form(list.catalogue.stored_form());
  CHECK(list.catalogue.find("Éclair")->level == 1);
  CHECK(list.catalogue.find("éclair")->level == 2);
  CHECK(list.catalogue.identity_of("Éclair") != list.catalogue.identity_of("éclair"));
  apply_change(list, reverse);
  REQUIRE(list.catalogue.own().size() == 1);
  CHECK(list.catalogue.find("éclair")->name == "Éclair");
}

TEST_CASE("A bare wizard's name in a log does not hide what the built-in spell does") {
  SpellList list;
  apply_change(list, {.written = {{.name = "Melf's Acid Arrow"}}});
  CHECK(list.catalogue.find("Acid Arrow")->digest == Catalogue().find("Acid Arrow")->digest);
}

}  // namespace
}  // namespace asterism
