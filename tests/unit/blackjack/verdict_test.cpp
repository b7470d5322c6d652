#include "games/blackjack/deck/verdict.hpp"

#include "stacked.hpp"

namespace asterism {
namespace {

Variants with(Criticals criticals, CriticalFailure critical_failure) {
  Variants variants;
  variants.criticals = criticals;
  variants.critical_failure = critical_failure;
  variants.dire_majors = {Major::death, Major::tower};
  return variants;
}

}  // namespace

TEST_CASE("an ace is worth 20, the courts 15 to 18, and every other card its number") {
  const auto value = [](Card card) { return test_value(card, Numbering::marseille); };
  CHECK(value(cups(rank::ace)) == 20);
  CHECK(value(cups(2)) == 2);
  CHECK(value(cups(10)) == 10);
  CHECK(value(cups(rank::page)) == 15);
  CHECK(value(cups(rank::king)) == 18);
  CHECK(value(Major::world) == 21);
}

TEST_CASE("Waite's numbering swaps the values of Justice and Strength") {
  Variants waite;
  waite.numbering = Numbering::waite;
  CHECK(verdict_on({Major::justice}, against(10)) == success(8));
  CHECK(verdict_on({Major::strength}, against(10)) == failure(11));
  CHECK(verdict_on({Major::justice}, against(10), waite) == failure(11));
  CHECK(verdict_on({Major::strength}, against(10), waite) == success(8));
}

TEST_CASE("below the target succeeds, equal is critical, and above fails") {
  CHECK(verdict_on({cups(6)}, against(7)) == success(6));
  CHECK(verdict_on({cups(7)}, against(7)) == critical(7));
  CHECK(verdict_on({cups(8)}, against(7)) == failure(8));
}

TEST_CASE("against a target of 0 or less only the Fool succeeds, and not critically") {
  for (const int target : {0, -19}) {
    for (const Card card : all_cards()) {
      const TestOutcome expected = card == Major::fool ? TestOutcome::success : TestOutcome::failure;
      CHECK(verdict_on({card}, against(target)).outcome == expected);
    }
  }
}

TEST_CASE("against a target of 22 every card succeeds, and none critically") {
  for (const Card card : all_cards()) CHECK(verdict_on({card}, against(22)).outcome == TestOutcome::success);
}

TEST_CASE("a critical failure on twenty takes the aces and Judgement, even below the target") {
  const Variants variants = with(Criticals::exact, CriticalFailure::twenty);
  CHECK(verdict_on({cups(rank::ace)}, against(12), variants) == fumble(20));
  CHECK(verdict_on({Major::judgement}, against(22), variants) == fumble(20));
  CHECK(verdict_on({Major::world}, against(12), variants) == failure(21));
}

TEST_CASE("a critical failure on twenty or more also takes the World") {
  const Variants variants = with(Criticals::exact, CriticalFailure::twenty_plus);
  CHECK(verdict_on({Major::world}, against(22), variants) == fumble(21));
  CHECK(verdict_on({cups(rank::ace)}, against(12), variants) == fumble(20));
  CHECK(verdict_on({Major::sun}, against(12), variants) == failure(19));
}

TEST_CASE("a critical failure on chosen majors takes those and no others") {
  const Variants variants = with(Criticals::exact, CriticalFailure::majors);
  CHECK(verdict_on({Major::death}, against(18), variants) == fumble(13));
  CHECK(verdict_on({Major::devil}, against(12), variants) == failure(15));
  CHECK(verdict_on({cups(rank::knight)}, against(18), variants) == success(16));
}

TEST_CASE("hitting the target exactly rules out a critical failure") {
  CHECK(verdict_on({cups(rank::ace)}, against(20), with(Criticals::exact, CriticalFailure::twenty)) ==
        critical(20));
  CHECK(verdict_on({Major::tower}, against(16), with(Criticals::exact, CriticalFailure::majors)) ==
        critical(16));
  CHECK(verdict_on({cups(rank::ace)}, against(20), with(Criticals::exact_major, CriticalFailure::twenty)) ==
        success(20));
}

TEST_CASE("with criticals on any major, every major but the Fool is critical and no minor is") {
  const Variants variants = with(Criticals::any_major, CriticalFailure::twenty_plus);
  CHECK(verdict_on({Major::empress}, against(9), variants) == critical(3));
  CHECK(verdict_on({Major::star}, against(9), variants) == fumble(17));
  CHECK(verdict_on({Major::fool}, against(9), variants) == success(0));
  CHECK(verdict_on({cups(9)}, against(9), variants) == success(9));
  CHECK(verdict_on({cups(rank::ace)}, against(9), variants) == failure(20));
  CHECK(verdict_on({Major::world}, against(22), variants) == critical(21));
}

TEST_CASE("with exact criticals on majors, the usual conditions count only on majors") {
  const Variants variants = with(Criticals::exact_major, CriticalFailure::twenty);
  CHECK(verdict_on({Major::hermit}, against(9), variants) == critical(9));
  CHECK(verdict_on({Major::empress}, against(9), variants) == success(3));
  CHECK(verdict_on({cups(9)}, against(9), variants) == success(9));
  CHECK(verdict_on({Major::judgement}, against(9), variants) == fumble(20));
  CHECK(verdict_on({cups(rank::ace)}, against(9), variants) == failure(20));
}

TEST_CASE("outcomes rank first; then the higher success, or the lower failure") {
  const std::vector best_first{critical(9), critical(3), success(17), success(0),
                               failure(5),  failure(21), fumble(13),  fumble(20)};
  for (std::size_t one = 0; one < best_first.size(); ++one) {
    for (std::size_t other = 0; other < best_first.size(); ++other) {
      CHECK(is_better(best_first[one], best_first[other]) == (one < other));
    }
  }
}

TEST_CASE("in a contest a critical beats a higher plain success") {
  CHECK(beats(critical(4), success(17)));
  CHECK_FALSE(beats(success(17), critical(4)));
}

TEST_CASE("in a contest the higher success wins, and equal successes tie") {
  CHECK(beats(success(9), success(8)));
  CHECK_FALSE(beats(success(9), success(9)));
}

TEST_CASE("in a contest a failure never wins, even against a worse one") {
  CHECK_FALSE(beats(failure(12), fumble(20)));
  CHECK(beats(success(0), failure(12)));
}

}  // namespace asterism
