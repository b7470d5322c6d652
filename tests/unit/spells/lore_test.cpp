#include "games/magic/lore/page.hpp"

#include <doctest/doctest.h>

#include <set>

#include "base/text.hpp"
#include "games/magic/spell_list/generator.hpp"
#include "spells/fixtures.hpp"
#include "support/seeded_chance.hpp"

using namespace asterism;

namespace {

constexpr Asterism thorn_whip{Major::hermit, Major::strength, Card(5, Suit::wands)};
constexpr Family healing_cups{Major::high_priestess, Major::star, Suit::cups};

void put(SpellList& list, Asterism asterism, const std::string& spell) {
  ListEntry entry;
  entry.spell = spell;
  list.entries.set(asterism, entry);
}

SpellList list_where_cups_mend(int ranks) {
  SpellList list;
  for (int rank = 1; rank <= ranks; ++rank) put(list, healing_cups.with_rank(rank), "Cure Wounds");
  return list;
}

bool says(const Clue& clue, const std::string& words) {
  return lower_case(clue.text).find(lower_case(words)) != std::string::npos;
}

std::vector<LoreVoice> all_voices() {
  std::vector<LoreVoice> voices;
  for (const std::string_view name : all_names<LoreVoice>()) voices.push_back(*named<LoreVoice>(name));
  return voices;
}

}  // namespace

TEST_CASE("Starting lore is mostly hints at families, then a few whole asterisms, then a few torn") {
  SeededChance chance;
  const LorePage page = compose_lore(standard_list(), {LoreVoice::druid, {Major::hermit}, {}}, chance);
  std::string kinds;
  for (const Clue& clue : page.clues) {
    const auto* named = std::get_if<SpellClaim>(&*clue.claim);
    kinds += named == nullptr ? 'f' : (named->missing ? 't' : 'w');
  }
  CHECK(kinds == "fffffffwwwtt");
}

TEST_CASE("Every class has a page of its own, on which every clue is true and none is repeated") {
  SeededChance chance;
  std::set<std::string> titles;
  for (const LoreVoice voice : all_voices()) {
    const LorePage page = compose_lore(standard_list(), {voice, {Card(titles.size())}, {}}, chance);
    titles.insert(page.title);
    std::set<std::string> subjects;
    for (const Clue& clue : page.clues) {
      CAPTURE(clue.text);
      CHECK(is_true(*clue.claim, standard_list()));
      CHECK(subjects.insert(plain_words(*clue.claim)).second);
    }
    CHECK(subjects.size() == 12);
  }
  CHECK(titles.size() == 9);
}

TEST_CASE("Lore dwells on the reader's innate arcana") {
  SeededChance chance;
  const LorePage page = compose_lore(standard_list(), {LoreVoice::bard, {Major::lovers}, {}}, chance);
  int on_the_lovers = 0;
  for (const Clue& clue : page.clues) on_the_lovers += says(clue, "the Lovers") ? 1 : 0;
  CHECK(on_the_lovers == 11);
}

TEST_CASE("A whole clue fits the opening hand, if that hand can cast") {
  SeededChance chance;
  for (int round = 0; round < 20; ++round) {
    const Asterism only = Asterism::at(chance.below(asterism_count));
    const LorePage page =
        compose_lore(standard_list(), {LoreVoice::wizard, {Major::magician}, {only}}, chance);
    const auto fits = [&](const Clue& clue) {
      const auto* named = std::get_if<SpellClaim>(&*clue.claim);
      return named != nullptr && !named->missing && named->asterism == only;
    };
    CHECK(find_where(page.clues, fits) != nullptr);
  }
}

TEST_CASE("Every turn of phrase names all that it claims, and never a missing card") {
  for (const LoreVoice voice : all_voices()) {
    for (std::size_t turn = 0; turn < 7; ++turn) {
      const Clue hint = word_clue(FamilyClaim{healing_cups, Purpose::mend, Element::light}, voice, turn);
      CAPTURE(hint.text);
      for (const char* words : {"High Priestess", "Star", "Cup", "mend", "light"}) CHECK(says(hint, words));

      const Clue whole = word_clue(SpellClaim{thorn_whip, "Thorn Whip", std::nullopt}, voice, turn);
      CHECK(says(whole, "the Hermit, Strength and the Five of Wands"));
      CHECK(says(whole, "Thorn Whip"));

      const Clue torn = word_clue(SpellClaim{thorn_whip, "Thorn Whip", Corner::cathexis}, voice, turn);
      CHECK(says(torn, "the Hermit, Strength and ["));
      CHECK(says(torn, "Thorn Whip"));
      CHECK_FALSE(says(torn, "Wands"));
    }
  }
}

TEST_CASE("Braces in a homebrew spell's name are not blanks") {
  CHECK(word_clue(SpellClaim{thorn_whip, "{Gloom}", std::nullopt}, LoreVoice::stranger, 0).text ==
        "The Hermit, Strength and the Five of Wands make {Gloom}.");
}

TEST_CASE("A hint is true while more than half of its family has that purpose") {
  const FamilyClaim claim{healing_cups, Purpose::mend, std::nullopt};
  CHECK(plain_words(claim) == "the High Priestess, the Star and any Cup will mend");
  CHECK(is_true(claim, list_where_cups_mend(8)));
  CHECK_FALSE(is_true(claim, list_where_cups_mend(7)));
  CHECK_FALSE(is_true(FamilyClaim{healing_cups, Purpose::harm, std::nullopt}, list_where_cups_mend(14)));
}

TEST_CASE("A list with almost nothing in it gives what lore it can") {
  SeededChance chance;
  SpellList list;
  CHECK(compose_lore(list, {LoreVoice::bard, {Major::lovers}, {thorn_whip}}, chance).clues.empty());
  put(list, thorn_whip, "Gloom");
  const LorePage page = compose_lore(list, {LoreVoice::bard, {Major::lovers}, {}}, chance);
  REQUIRE(page.clues.size() == 1);
  CHECK(says(page.clues[0], "Gloom"));
}
