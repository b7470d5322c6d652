#include "games/blackjack/deck/odds.hpp"

#include <cmath>
#include <fstream>
#include <sstream>

#include "stacked.hpp"
#include "support/reference.hpp"

namespace asterism {
namespace {

constexpr std::array<std::optional<Edge>, 3> edges{std::nullopt, Edge::advantage, Edge::disadvantage};

/// Successes and criticals in 78, then successes in 6,006 with advantage and with disadvantage.
using Row = std::array<double, 4>;

Row full_deck_row(int target) {
  const Odds plain = odds_of({}, against(target), {});
  const Odds better = odds_of({}, {target, Edge::advantage}, {});
  const Odds worse = odds_of({}, {target, Edge::disadvantage}, {});
  CHECK(plain.ways == 78);
  CHECK(better.ways == 6006);
  CHECK(worse.ways == 6006);
  return {plain.successes(), plain.of(TestOutcome::critical_success), better.successes(), worse.successes()};
}

void count_draw(Odds& seen, const Draws& draws, Verdict rival, double ways = 1) {
  seen.ways += ways;
  seen.outcomes[static_cast<std::size_t>(kept_of(draws).outcome)] += ways;
  seen.suit_matches += suits_match(draws) ? ways : 0;
  seen.wins += beats(kept_of(draws).verdict(), rival) ? ways : 0;
}

std::vector<double> chances_of(const Odds& odds) {
  std::vector<double> chances{odds.chance(odds.suit_matches), odds.chance(odds.wins)};
  for (const double count : odds.outcomes) chances.push_back(odds.chance(count));
  return chances;
}

TestDeck deck_of(const Cards& left) {
  TestDeck deck;
  for (const Card card : all_cards()) {
    if (!contains(left, card)) deck.out.push_back(card);
  }
  return deck;
}

/// Really draws the test from every order of a few cards.
Odds drawn_in_every_order(Cards left, const Test& test, const Variants& variants, Verdict rival) {
  const TestDeck before = deck_of(left);
  Odds seen;
  std::sort(left.begin(), left.end());
  do {
    TestDeck deck = before;
    SeededChance chance;
    chance.next_cards.assign(left.begin(), left.end());
    count_draw(seen, draw_test(deck, test, variants, by_chance(chance)), rival);
  } while (std::next_permutation(left.begin(), left.end()));
  return seen;
}

std::vector<Variants> every_variant() {
  std::vector<Variants> all;
  for (const auto numbering : {Numbering::marseille, Numbering::waite}) {
    for (const auto criticals : {Criticals::exact, Criticals::any_major, Criticals::exact_major}) {
      for (const auto fumbles : {CriticalFailure::off, CriticalFailure::twenty, CriticalFailure::twenty_plus,
                                 CriticalFailure::majors}) {
        for (const auto aces : {Aces::twenty, Aces::blackjack}) {
          all.push_back({numbering, criticals, fumbles, {Major::justice, Major::tower}, aces});
        }
      }
    }
  }
  return all;
}

/// Really draws the test along every path that chance could take. Each path counts as many ways as it is
/// likely.
Odds drawn_along_every_path(const TestDeck& before, const Test& test, const Variants& variants,
                            Verdict rival) {
  struct Fork {
    std::size_t taken;
    std::size_t choices;
  };
  std::vector<Fork> path;
  Odds seen;
  do {
    std::size_t depth = 0;
    double likelihood = 1;
    TestDeck deck = before;
    const Draws draws = draw_test(deck, test, variants, [&](const DeckCards& left) {
      if (depth == path.size()) path.push_back({0, left.size()});
      likelihood /= static_cast<double>(left.size());
      return left[path[depth++].taken].id;
    });
    if (!deck.is_sound(*variants.plan)) FAIL("The draw left an unsound deck.");
    count_draw(seen, draws, rival, likelihood);
    while (!path.empty() && ++path.back().taken == path.back().choices) path.pop_back();
  } while (!path.empty());
  return seen;
}

/// Of two to six cards, with any mix of aces, Fools, majors and suits.
DeckPlan random_small_plan(Chance& luck) {
  constexpr std::array suits{"cups", "majors", "Stars"};
  const int size = luck.between(2, 6);
  Cards kept;
  std::vector<NewCard> added;
  for (const Card card : Cards{Major::fool, Major::tower, Major::justice, ace_of(Suit::cups), cups(9)}) {
    if (luck.below(4) == 0 && std::ssize(kept) < size) kept.push_back(card);
  }
  while (std::ssize(kept) + std::ssize(added) < size) {
    const int role = luck.between(1, 12);
    added.push_back({new_card(text("x-", added.size())), "A card", suits[luck.below(suits.size())],
                     luck.between(0, limits::card_value), role == 1, role > 8});
  }
  DeckPlan plan = plan_of_only(kept);
  plan.add = added;
  if (luck.below(2) == 0) plan.values[Major::tower] = luck.between(0, limits::card_value);
  return checked_plan(plan);
}

/// Within five standard errors, which also demands exactly none of what cannot happen.
void check_against_draws(const Variants& variants, const Test& test, int draws = 100'000) {
  const TestDeck before{{cups(4), Major::sun, ace_of(Suit::wands), wands(rank::king), Major::lovers}};
  const Verdict rival = success(6);
  SeededChance chance(static_cast<std::uint64_t>(test.target));
  Odds seen;
  for (int round = 0; round < draws; ++round) {
    TestDeck deck = before;
    count_draw(seen, draw_test(deck, test, variants, by_chance(chance)), rival);
  }
  const std::vector<double> exact = chances_of(odds_of(before, test, variants, rival));
  const std::vector<double> sampled = chances_of(seen);
  for (std::size_t index = 0; index < exact.size(); ++index) {
    CAPTURE(index);
    CHECK(std::abs(sampled[index] - exact[index]) <=
          5 * std::sqrt(exact[index] * (1 - exact[index]) / draws));
  }
}

}  // namespace

TEST_CASE("the odds from a full deck are those counted on paper") {
  // Against 10: the Fool, ten more majors and 36 pips succeed, and 31 cards fail.
  CHECK(full_deck_row(10) == Row{47, 5, 6006 - 31 * 30, 47 * 46 + 2 * 31});
  CHECK(full_deck_row(0) == Row{1, 0, 2 * 77, 2 * 77});
  CHECK(full_deck_row(22) == Row{78, 0, 6006, 6006});
}

REFERENCE_CASE("the odds from a full deck equal the reference table in every row") {
  std::ifstream table(reference_data() / "blackjack-odds.csv");
  std::string line;
  std::getline(table, line);
  int rows = 0;
  for (; std::getline(table, line); ++rows) {
    std::istringstream cells(line);
    int target = 0;
    Row expected{};
    cells >> target;
    for (double& count : expected) cells.ignore() >> count;
    CAPTURE(target);
    CHECK(full_deck_row(target) == expected);
  }
  CHECK(rows == 23);
}

TEST_CASE("the odds come from the cards really left") {
  const Odds odds = odds_of(deck_of({Major::fool, cups(4), cups(9), Major::sun}), against(4), {});
  CHECK(odds.ways == 4);
  CHECK(odds.successes() == 2);
  CHECK(odds.of(TestOutcome::critical_success) == 1);
}

TEST_CASE("under every mix of variants, the odds equal the draws from every order of a small deck") {
  const std::vector<Cards> decks{
      {Major::fool},
      {Major::fool, ace_of(Suit::cups)},
      {Major::fool, ace_of(Suit::cups), ace_of(Suit::swords), cups(9), Major::justice},
      {Major::fool, ace_of(Suit::cups), wands(9), Major::judgement, Major::world}};
  for (const Variants& variants : every_variant()) {
    for (const Cards& left : decks) {
      for (const auto edge : edges) {
        const Test test{9 + static_cast<int>(variants.critical_failure) * 4, edge};
        CHECK(chances_of(odds_of(deck_of(left), test, variants, success(8))) ==
              chances_of(drawn_in_every_order(left, test, variants, success(8))));
      }
    }
  }
}

TEST_CASE("the odds count chains of all four aces, split between two draws in every way") {
  const Cards left{Major::fool,
                   ace_of(Suit::cups),
                   ace_of(Suit::swords),
                   ace_of(Suit::wands),
                   ace_of(Suit::pentacles),
                   cups(2),
                   wands(9)};
  const Test test{14, Edge::disadvantage};
  CHECK(chances_of(odds_of(deck_of(left), test, blackjack_aces(), success(8))) ==
        chances_of(drawn_in_every_order(left, test, blackjack_aces(), success(8))));
}

TEST_CASE("on random small decks, part drawn, the odds equal the draws along every path") {
  const std::vector<Variants> all = every_variant();
  SeededChance luck(21);
  for (std::size_t round = 0; round < 30 * all.size(); ++round) {
    const DeckPlan plan = random_small_plan(luck);
    Variants variants = all[round % all.size()];
    variants.plan = &plan;
    TestDeck deck;
    for (int drawn = luck.between(0, 4); drawn > 0; --drawn)
      draw_test(deck, against(10), variants, by_chance(luck));
    Test test{luck.between(-1, 31), edges[luck.below(edges.size())]};
    if (luck.below(2) == 0) test.floor = luck.between(0, 15);
    const Verdict rival{static_cast<TestOutcome>(luck.below(3)), luck.between(0, 20)};

    const std::vector<double> counted = chances_of(odds_of(deck, test, variants, rival));
    const std::vector<double> drawn = chances_of(drawn_along_every_path(deck, test, variants, rival));
    for (std::size_t index = 0; index < counted.size(); ++index) {
      CAPTURE(round);
      CAPTURE(index);
      REQUIRE(std::abs(counted[index] - drawn[index]) < 1e-12);
    }
  }
}

TEST_CASE("the largest deck, with all the aces it may have, is counted and drawn alike") {
  DeckPlan plan;
  while (plan.size() < limits::deck_cards) {
    const int number = static_cast<int>(plan.add.size());
    plan.add.push_back({new_card(text("x-", number)), "A card", "Stars", number % 31, false, number < 4});
  }
  plan = checked_plan(plan);
  check_against_draws({.aces = Aces::blackjack, .plan = &plan}, {14, Edge::advantage, 3}, 10'000);
}

TEST_CASE("for every setting, the odds agree with 100,000 seeded draws") {
  Variants variants;
  variants.dire_majors = {Major::death, Major::tower, Major::empress};
  Test test = against(12);
  SUBCASE("the defaults") {}
  SUBCASE("Waite's numbering") {
    variants.numbering = Numbering::waite;
    variants.criticals = Criticals::any_major;
    test = {9, Edge::advantage};
  }
  SUBCASE("critical failure on twenty") {
    variants.critical_failure = CriticalFailure::twenty;
    test = {21, Edge::disadvantage};
  }
  SUBCASE("critical failure on twenty or more") {
    variants.critical_failure = CriticalFailure::twenty_plus;
  }
  SUBCASE("critical failure on chosen majors") {
    variants.critical_failure = CriticalFailure::majors;
  }
  SUBCASE("criticals on any major") {
    variants.criticals = Criticals::any_major;
  }
  SUBCASE("exact criticals on majors") {
    variants.criticals = Criticals::exact_major;
    variants.critical_failure = CriticalFailure::twenty_plus;
    test = against(7);
  }
  SUBCASE("blackjack aces") {
    variants.aces = Aces::blackjack;
    SUBCASE("alone") {}
    SUBCASE("with advantage") {
      test = {8, Edge::advantage};
    }
    SUBCASE("with disadvantage") {
      test = {16, Edge::disadvantage};
    }
  }
  check_against_draws(variants, test);
}

TEST_CASE("a d20 succeeds on the target or under, with the same edge") {
  CHECK(d20_chance(against(-3)) == 0);
  CHECK(d20_chance(against(5)) == 0.25);
  CHECK(d20_chance(against(25)) == 1);
  CHECK(d20_chance({10, std::nullopt, 5}) == 0.25);
  CHECK(d20_chance({3, std::nullopt, 5}) == 0.05);
  CHECK(d20_chance({10, Edge::advantage}) == 0.75);
  CHECK(d20_chance({10, Edge::disadvantage}) == 0.25);
}

}  // namespace asterism
