// What the hand says is worth trying, beyond what is known of it outright.
#include "discoverers.hpp"

namespace asterism {
namespace {

constexpr Card low_wand(2, Suit::wands);
constexpr Card spare_cup(2, Suit::cups);

TEST_CASE_FIXTURE(Discoverers,
                  "a journal suggests a purpose for the same fulcrum and suit, to its own reader") {
  burn_all_lore();
  set(&Settings::discoveries, Discoveries::caster);
  cast(vines, "Cure Wounds");
  cast({Major::fool, Major::strength, Card(9, Suit::wands)}, "Fireball");
  stack_hand(maggie, {Major::strength, low_wand, spare_cup});
  const std::vector<Lead> leads = ask(ann, HintsQuery{maggie}).leads;
  REQUIRE(leads.size() == 1);
  // The family's own spell outweighs the Fool's, and the list, where it harms, is not asked.
  CHECK(leads[0].purpose == Purpose::mend);
  CHECK((leads[0].agreeing == 1 && leads[0].known == 2));
  CHECK(leads[0].laying.asterism() == Asterism{Major::hermit, Major::strength, low_wand});

  stack_hand(maggie, {});
  stack_hand(pell, {Major::strength, low_wand, spare_cup});
  CHECK(ask(bob, HintsQuery{pell}).leads.empty());
}

TEST_CASE_FIXTURE(Discoverers,
                  "a known spell that lacks one card says which, and can be laid with it borrowed") {
  burn_all_lore();
  cast();
  stack_hand(maggie, {vines.cathexis, spare_cup});
  const std::vector<OneCardAway> away = ask(ann, HintsQuery{maggie}).one_away;
  REQUIRE(away.size() == 1);
  CHECK((away[0].hint.spell == "Thorn Whip" && away[0].lacks == Corner::fulcrum));
  CHECK(ask(ann, HintsQuery{.character = maggie, .with = Major::strength}).hints.at(0).laying.value().focus ==
        spare_cup);

  stack_hand(maggie, {low_wand, spare_cup});
  CHECK(ask(ann, HintsQuery{maggie}).one_away.empty());
}

}  // namespace
}  // namespace asterism
