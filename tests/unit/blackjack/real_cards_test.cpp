#include "blackjack/testing.hpp"

namespace asterism {
namespace {

constexpr Card ace_of_cups(1, Suit::cups);

struct RealTesting : Testing {
  RealTesting() { set(&Settings::cards, CardSource::real); }

  DrawTest drew(const TestCards& cards, std::optional<Edge> edge = std::nullopt) const {
    DrawTest test = wisdom(edge);
    test.cards = cards;
    return test;
  }
};

#define REAL_TEST_RULE(sentence) TEST_CASE_FIXTURE(RealTesting, sentence)

}  // namespace

REAL_TEST_RULE("a real card is judged, and is out of the odds until the Fool") {
  const double whole = wisdom_odds().success;
  run(ada, drew({nine_of_cups}));
  CHECK(resolved().outcome == TestOutcome::success);
  CHECK(wisdom_odds().success == doctest::Approx((whole * 78 - 1) / 77));
  CHECK(answer(ada, drew({nine_of_cups})) ==
        "illegal_move: The Nine of Cups is already out. It comes back at the next shuffle.");
  run(ada, drew({Major::fool}));
  CHECK(resolved().result.shuffled);
  CHECK(answer(ada, drew({nine_of_cups})) == "accepted");
}

REAL_TEST_RULE("a test asks for as many real cards as its aces and its edge take, and no more") {
  set(&Settings::aces, Aces::blackjack);
  const auto with_edge = [&](const TestCards& cards) { return answer(ada, drew(cards, Edge::advantage)); };
  CHECK(answer(ada, wisdom()) == "card_needed: This table uses real cards. Draw one, and say which it is.");
  CHECK(with_edge({ace_of_cups}) == "card_needed: An ace takes another card. Draw one onto it.");
  CHECK(with_edge({ace_of_cups, five_of_wands}) ==
        "card_needed: Advantage and disadvantage take two draws. Draw the second.");
  CHECK(with_edge({nine_of_cups, nine_of_cups}) ==
        "illegal_move: The Nine of Cups is named twice, and a deck has only one.");
  CHECK(with_edge({Major::fool, nine_of_cups}) ==
        "illegal_move: This test ends with the Fool. Put back what was drawn after it.");
  CHECK(out().empty());
  CHECK(with_edge({ace_of_cups, five_of_wands, nine_of_cups}) == "accepted");
  CHECK(resolved().outcome == TestOutcome::critical_success);
  CHECK(out() == TestCards{ace_of_cups, five_of_wands, nine_of_cups});
}

REAL_TEST_RULE("a contest and its redraw take real cards too") {
  set(&Settings::suit_match, SuitMatch::redraw);
  const TrialId trial = contest(Edge::advantage);
  run(dm, AnswerTest{.trial = trial, .cards = TestCards{Major::sun, Major::moon}});
  run(dm, RedrawTest{.trial = trial, .cards = TestCards{three_of_cups, king_of_swords}});
  run(ada, AnswerTest{.trial = trial, .side = 1, .cards = TestCards{nine_of_cups}});
  CHECK(heard(ben).back() == "Maggie wins the contest.");
}

TEST_RULE("nobody names a card that the app deals, and a real deck starts whole") {
  DrawTest chosen = wisdom();
  chosen.cards = TestCards{Major::fool};
  CHECK(answer(ada, chosen) == "bad_request: The app deals at this table, so name no cards.");
  turn({nine_of_cups}, ada, wisdom());
  set(&Settings::cards, CardSource::real);
  CHECK(out().empty());
  run(dm, Undo{});
  CHECK(out() == TestCards{nine_of_cups});
}

REAL_TEST_RULE(
    "a real deck of one's own has its new cards, lacks its removed ones, and may run out in a test") {
  const TestCard storm = TestCard::from_word("x-storm").value();
  const auto& whole = all_cards();
  Cards removed(whole.begin(), whole.end());
  erase_one(removed, nine_of_cups);
  run(dm, DefineDeck{.remove = removed, .add = std::vector<NewCard>{{storm, "The Storm", "skies", 3}}});
  CHECK(answer(ada, drew({Major::sun})) == "illegal_move: The Sun is not in this test deck.");
  run(ada, drew({storm}));
  CHECK(answer(ada, drew({storm})).starts_with("illegal_move: The Storm is already out."));
  CHECK(answer(ada, drew({nine_of_cups}, Edge::advantage)).starts_with("card_needed: The deck has run out."));
  CHECK(answer(ada, drew({nine_of_cups, storm}, Edge::advantage)) == "accepted");
}

REAL_TEST_RULE("an oracle takes a real card, at a real table only") {
  const DrawOracle oracle{.in_six = 3, .cards = Cards{nine_of_cups}};
  run(ada, oracle);
  CHECK(news<OracleDrawn>(ben)->success == true);
  CHECK(out().empty());
  set(&Settings::cards, CardSource::dealt);
  CHECK(answer(ada, oracle) == "bad_request: The app deals at this table, so name no cards.");
}

}  // namespace asterism
