#include <doctest/doctest.h>

#include "games/magic/spells/built_in.hpp"
#include "spells/fixtures.hpp"
#include "spells/list_figures.hpp"
#include "support/refused.hpp"

namespace asterism {
namespace {

const std::vector<SpellList>& twenty_lists() {
  static const std::vector<SpellList> lists = [] {
    std::vector<SpellList> made;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
      SeededChance chance(seed);
      made.push_back(generate(chance));
    }
    return made;
  }();
  return lists;
}

const std::vector<ListFigures>& twenty() {
  static const std::vector<ListFigures> figures(twenty_lists().begin(), twenty_lists().end());
  return figures;
}

SpellList remade(const SpellList& list, const AsterismSet& kept = {}) {
  SeededChance chance(7);
  return regenerate(list, kept, chance);
}

TEST_CASE("The Hermit, Strength and the Five of Wands are Thorn Whip in every list") {
  for (const SpellList& list : twenty_lists()) {
    CHECK(spell_at(list, {Major::hermit, Major::strength, Card(5, Suit::wands)}) == "Thorn Whip");
  }
}

TEST_CASE("Two entries of a family share an aim 85% of the time, and two of one fulcrum and suit 70%") {
  for (const ListFigures& list : twenty()) {
    CHECK(list.family_agreement(&Spell::aim) >= 0.85);
    CHECK(list.kin_agreement(&Spell::aim) >= 0.70);
  }
}

TEST_CASE("A family has a purpose and an element that can be learned") {
  for (const ListFigures& list : twenty()) {
    // Chance alone would give about 0.11 and 0.13.
    CHECK(list.family_agreement(&Spell::purpose) >= 0.7);
    CHECK(list.kin_agreement(&Spell::purpose) >= 0.6);
    CHECK(list.family_agreement(&Spell::element) >= 0.25);
  }
}

TEST_CASE("The cards keep their traditional meanings in most lists") {
  int harming = 0;
  int mending = 0;
  for (const SpellList& list : twenty_lists()) {
    harming += nature_of(list, towers).purpose == Purpose::harm ? 1 : 0;
    mending += nature_of(list, stars).purpose == Purpose::mend ? 1 : 0;
  }
  CHECK(harming >= 13);
  CHECK(mending >= 13);
}

TEST_CASE("Half of a list is of level 0 to 2, 16% at most of level 6 or more, and rank gives the power") {
  for (const ListFigures& list : twenty()) {
    CHECK(list.share_of_levels(0, 2) >= 0.50);
    CHECK(list.share_of_levels(6, 9) <= 0.16);
    CHECK(list.rank_correlation() >= 0.7);
  }
}

TEST_CASE("A class's innate arcana gives that class's spells 70% of the time") {
  for (const ListFigures& list : twenty()) {
    for (const auto& innate : innate_arcana) {
      CAPTURE(innate.first);
      CHECK(list.share_of_class(innate.second, innate.first) >= 0.70);
    }
  }
}

TEST_CASE("Every spell is in the list, and none fills more than 2% of it") {
  for (const ListFigures& list : twenty()) {
    CHECK(list.uses().size() == built_in_spells().size());
    CHECK(list.most_uses() <= 0.02 * asterism_count);
  }
}

TEST_CASE("Any two lists differ in 60% of their entries") {
  for (std::size_t one = 0; one < twenty().size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      CHECK(twenty()[one].difference_from(twenty()[other]) >= 0.60);
    }
  }
}

TEST_CASE("A low card can still blurt a great spell") {
  for (const ListFigures& list : twenty()) {
    CHECK(list.share([](Asterism cards, const Spell& spell) {
      return cards.cathexis.rank() <= 7 && spell.level >= 7;
    }) > 0);
  }
}

TEST_CASE("A tame list is gentler and surer than a standard one, and a wild list the reverse") {
  const ListFigures tame(remade({.tuning = {.temper = Temper::tame}}));
  const ListFigures wild(remade({.tuning = {.temper = Temper::wild}}));
  const ListFigures& standard = twenty().front();
  CHECK(tame.share_of_levels(6, 9) < standard.share_of_levels(6, 9) / 2);
  CHECK(wild.share_of_levels(6, 9) > standard.share_of_levels(6, 9) * 1.5);
  CHECK(tame.family_agreement(&Spell::aim) > standard.family_agreement(&Spell::aim));
  CHECK(wild.family_agreement(&Spell::aim) < standard.family_agreement(&Spell::aim) - 0.1);
}

TEST_CASE("Regenerating keeps the kept entries whole, and their families' aims") {
  SpellList before = standard_list();
  const ListEntry marked{.spell = "Moth Storm", .inverted = {Corner::focus}, .note = "Mine", .edited = true};
  before.entries.set(towers.with_rank(3), marked);
  AsterismSet kept;
  for (std::size_t family = 0; family < family_count; ++family) kept.insert(Family::at(family).with_rank(3));

  const SpellList after = remade(before, kept);
  CHECK(after.entries.at(towers.with_rank(3)) == marked);
  int changed = 0;
  for (std::size_t index = 0; index < family_count; ++index) {
    const Family family = Family::at(index);
    CHECK(spell_at(after, family.with_rank(3)) == spell_at(before, family.with_rank(3)));
    CHECK(nature_of(after, family).aim == nature_of(before, family).aim);
    changed += spell_at(after, family.with_rank(9)) != spell_at(before, family.with_rank(9)) ? 1 : 0;
  }
  CHECK(changed > 200);
}

TEST_CASE("Regenerating with everything kept changes nothing") {
  CHECK(remade(standard_list(), AsterismSet{}.complement()) == standard_list());
}

TEST_CASE("A banned spell is never generated, not even the published one") {
  const SpellList list = remade({.tuning = {.banned = {"wish", "Thorn Whip"}}});
  CHECK(entries_naming(list, {"Wish", "Thorn Whip"}).empty());
  CHECK(ListFigures(list).uses().size() == built_in_spells().size() - 2);
}

TEST_CASE("The DM's spells join a regenerated list, if they have a level") {
  SpellList list;
  list.catalogue.write({.name = "Moth Storm", .level = 3, .aim = Aim::foe, .purpose = Purpose::harm});
  list.catalogue.write({.name = "Unfinished"});
  const SpellList after = remade(list);
  CHECK_FALSE(asterisms_of(after, "Moth Storm").empty());
  CHECK(asterisms_of(after, "Unfinished").empty());
}

TEST_CASE("A list can be made from the DM's spells alone, however few") {
  SpellList list{.tuning = {.own_spells_only = true}};
  CHECK(answer_to([&] { remade(list); }).starts_with("illegal_move: There is no spell"));

  list.catalogue.write({.name = "Spark", .level = 0});
  list.catalogue.write({.name = "Doom", .level = 9});
  const SpellList after = remade(list);
  CHECK(entries_naming(after, {"Spark", "Doom"}).size() == asterism_count);
  CHECK(ListFigures(after).rank_correlation() > 0.5);
}

}  // namespace
}  // namespace asterism
