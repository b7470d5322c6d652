#include <doctest/doctest.h>

#include "games/magic/spells/import.hpp"
#include "games/magic/spells/list_change.hpp"
#include "json/read.hpp"
#include "json/write.hpp"
#include "spells/fixtures.hpp"
#include "support/refused.hpp"

namespace asterism {
namespace {

SpellList list_of(const std::map<int, std::string>& by_rank) {
  SpellList list;
  for (const auto& [rank, name] : by_rank) list.entries.set(towers.with_rank(rank), {.spell = name});
  return list;
}

std::string cast(const SpellList& list, int rank) {
  const Casting casting = casts_now(list, towers.with_rank(rank));
  if (casting.spell) return casting.spell->name;
  return casting.fizzle ? "a fizzle" : "a gap";
}

SpellList much_edited() {
  SpellList list = standard_list();
  list.entries.set(towers.with_rank(1), {});
  list.entries.set(towers.with_rank(2), {.fizzle = true, .edited = true});
  list.entries.set(towers.with_rank(3), {"Мотыльки", false, {Corner::cathexis}, "a \"note\"", true});
  list.catalogue.write({.name = "Мотыльки", .level = 2});
  list.tuning = {Temper::wild, 5, true, {"Wish"}};
  return list;
}

TEST_CASE("An entry is a spell, a fizzle or a gap") {
  const SpellList list = much_edited();
  CHECK(cast(list, 1) == "a gap");
  CHECK(cast(list, 2) == "a fizzle");
  CHECK(cast(list, 3) == "Мотыльки");
  CHECK(casts_now(list, towers.with_rank(3)).inverted == Corners{Corner::cathexis});
}

TEST_CASE("A name that no catalogue knows is homebrew with only that name") {
  CHECK(casts_now(list_of({{1, "Moth Storm"}}), towers.with_rank(1)).spell == Spell{.name = "Moth Storm"});
}

TEST_CASE("The level cap steps a spell down within its family, and leaves the list as it was") {
  SpellList list =
      list_of({{1, "Wish"}, {2, "Fire Bolt"}, {5, "Shatter"}, {8, "Fireball"}, {14, "Meteor Swarm"}});
  list.tuning.level_cap = 3;
  CHECK(cast(list, 14) == "Fireball");
  CHECK(cast(list, 8) == "Fireball");
  CHECK(cast(list, 1) == "Fire Bolt");
  CHECK(cast(list, 13) == "a gap");
  CHECK(asterisms_of(list, "fireball") == std::vector{towers.with_rank(8), towers.with_rank(14)});
  CHECK(asterisms_of(list, "Meteor Swarm").empty());
  list.tuning.level_cap = 2;
  CHECK(cast(list, 14) == "Shatter");
  list.tuning.level_cap = 9;
  CHECK(cast(list, 14) == "Meteor Swarm");
}

TEST_CASE("A spell above the cap leaves a gap if its family has nothing weaker") {
  SpellList list = list_of({{4, "Wish"}, {14, "Gate"}});
  list.tuning.level_cap = 8;
  CHECK(cast(list, 4) == "a gap");
}

TEST_CASE("A family's nature is what most of its spells share") {
  const SpellList list = list_of({{1, "Fire Bolt"},
                                  {2, "Burning Hands"},
                                  {3, "Scorching Ray"},
                                  {4, "Fireball"},
                                  {5, "Fire Shield"},
                                  {6, "Unheard Of"}});
  const FamilyNature nature = nature_of(list, towers);
  CHECK(nature.purpose == Purpose::harm);
  CHECK(nature.agreeing == 4);
  CHECK(nature.aim == Aim::foe);
  CHECK(nature.element == Element::fire);
  CHECK_FALSE(nature_of(list, stars).purpose);
}

TEST_CASE("A list is stored by its spells' names, and comes back the same") {
  const std::string stored = json::stored(much_edited());
  CHECK(stored.find("\"Thorn Whip\"") != std::string::npos);
  CHECK(stored.size() < 30'000);
  CHECK(json::parse<SpellList>(stored, json::Missing::defaulted) == much_edited());
}

TEST_CASE("A set of asterisms is stored and comes back the same") {
  AsterismSet some;
  CHECK(json::stored(some) == R"({"bits":""})");
  some.insert(stars);
  some.insert(Asterism::at(asterism_count - 1));
  CHECK(json::parse<AsterismSet>(json::stored(some)) == some);
  CHECK(answer_to([] { AsterismSet::from_stored_form({"x"}); }).starts_with("damaged: "));
}

TEST_CASE("A damaged stored list is refused") {
  Entries::StoredEntries form = standard_list().entries.stored_form();
  SUBCASE("too short") {
    form.cells.pop_back();
  }
  SUBCASE("no digit") {
    form.cells[5] = '!';
  }
  SUBCASE("no such name") {
    form.names.pop_back();
  }
  SUBCASE("no such asterism") {
    form.marks.push_back({{Major::sun, Major::sun, Major::sun}, {}});
  }
  CHECK(answer_to([&] { Entries::from_stored_form(form); }).starts_with("damaged: "));
}

TEST_CASE("An entry can be renamed more often than a cell can count") {
  SpellList list = list_of({{2, "Keeper"}});
  for (int round = 0; round < 66'000; ++round) list.entries.set(towers.with_rank(1), {text("Spell ", round)});
  CHECK(cast(list, 1) == "Spell 65999");
  CHECK(cast(list, 2) == "Keeper");
}

TEST_CASE("A change leads from one list to another, and its reverse leads back") {
  SpellList other = much_edited();
  SUBCASE("a few entries") {
    CHECK(change_between(standard_list(), other).entries.size() == 3);
  }
  SUBCASE("a whole list") {
    other.entries = {};
    CHECK(change_between(standard_list(), other).all_entries);
  }
  SpellList list = standard_list();
  const ListChange reverse = apply_change(list, change_between(list, other));
  CHECK(list == other);
  const ListChange again = apply_change(list, reverse);
  CHECK(list == standard_list());
  apply_change(list, again);
  CHECK(list == other);
  CHECK(change_between(list, other).is_empty());
}

TEST_CASE("An import links known names, and replaces or merges") {
  const std::vector<ImportedEntry> rows{{towers.with_rank(1), " fire  ball"}, {towers.with_rank(2), "Moths"}};
  const SpellList merged = with_entries(standard_list(), rows, false);
  CHECK(merged.entries.at(towers.with_rank(1)) == ListEntry{.spell = "Fireball", .edited = true});
  CHECK(cast(merged, 2) == "Moths");
  CHECK(cast(merged, 3) == cast(standard_list(), 3));
  CHECK(cast(with_entries(standard_list(), rows, true), 3) == "a gap");
}

TEST_CASE("An export that comes back with one change marks only that entry as edited") {
  std::vector<ImportedEntry> rows;
  for (std::size_t index = 0; index < asterism_count; ++index) {
    rows.push_back({Asterism::at(index), spell_at(standard_list(), Asterism::at(index))});
  }
  CHECK(with_entries(standard_list(), rows, true) == standard_list());
  rows[40].spell = "Moths";
  CHECK(with_entries(standard_list(), rows, true).entries.edited().size() == 1);
}

TEST_CASE("An import without a note column keeps the notes of the spells that it leaves in place") {
  const Asterism noted = towers.with_rank(3);
  CHECK(with_entries(much_edited(), {{noted, "Мотыльки"}}, true).entries.at(noted).note == "a \"note\"");
  CHECK(with_entries(much_edited(), {{noted, "Light"}}, true).entries.at(noted).note.empty());
}

TEST_CASE("An import past a limit is refused") {
  std::vector<Spell> spells;
  for (int number = 0; number <= 3'000; ++number) spells.push_back({.name = text("Spell ", number)});
  CHECK(answer_to([&] { with_spells({}, spells, true); }) ==
        "limit_reached: A campaign can hold 3000 spells of your own at most.");

  std::vector<ImportedEntry> rows;
  for (std::size_t index = 0; index <= 200; ++index) {
    rows.push_back({.asterism = Asterism::at(index), .note = std::string(10'000, 'x')});
  }
  CHECK(answer_to([&] { with_entries({}, rows, true); }) ==
        "limit_reached: The notes on the spell list can come to 2 MB at most.");
}

}  // namespace
}  // namespace asterism
