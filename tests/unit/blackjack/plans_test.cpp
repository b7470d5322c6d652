#include "stacked.hpp"
#include "testing.hpp"

namespace asterism {
namespace {

const NewCard comet{new_card("x-comet"), "The Comet", "Stars", 7};

/// A deck of the Nine of Cups and these.
DefineDeck nine_and(const std::vector<NewCard>& cards) {
  return {.remove = plan_of_only({nine_of_cups}).remove, .add = cards};
}

std::vector<NewCard> many_cards(int count, int suits = 1, bool aces = false) {
  std::vector<NewCard> cards;
  cards.reserve(count);
  for (int card = 0; card < count; ++card)
    cards.push_back({new_card(text("x-", card)), "A card", text("Suit ", card % suits), 5, false, aces});
  return cards;
}

}  // namespace

TEST_RULE("a deck is the standard one less some cards, plus others, with any values changed") {
  run(dm, DefineDeck{.remove = Cards{Major::world}, .add = {{comet}}, .values = {{{Major::moon, 3}}}});
  CHECK(heard(ben) == Sentences{"The DM makes the test deck one of 78 cards, and shuffles it."});
  CHECK(wisdom_odds().success == 63.0 / 78);
  turn({Major::moon}, ada, wisdom());
  CHECK(resolved().result.value == 3);
  CHECK(resolved().outcome == TestOutcome::success);
}

TEST_RULE("a new card is drawn with its name, its value and its suit's theme") {
  DefineDeck deck = nine_and({comet});
  deck.suits = {{{.suit = "stars", .theme = "omens"}, {.suit = "Cups", .name = "Tides"}}};
  run(dm, deck);
  turn({nine_of_cups}, ada, wisdom(Edge::disadvantage));
  const std::string sentence = heard(ben).at(0);
  CHECK(sentence.find("The Comet (7)") != std::string::npos);
  CHECK(sentence.find("the Nine of Tides (9)") != std::string::npos);
  CHECK(sentence.ends_with("a success. The deck runs out, and is shuffled. Theme: omens"));
  CHECK(resolved().result.card == comet.card);
  CHECK(tests(ben).test_decks->at(0).left == 2);
}

TEST_RULE("a new card that acts as the Fool succeeds, counts 0 and shuffles") {
  DefineDeck deck = nine_and({{new_card("x-jester"), "The Jester", "majors", 30, true}});
  deck.values = {{{nine_of_cups, 30}}};
  run(dm, deck);
  run(ada, wisdom(Edge::disadvantage));
  CHECK(heard(ben).at(0).ends_with("The Jester (0): a success. The Jester shuffles the deck."));
  CHECK(out().empty());
}

TEST_RULE("a result keeps its card as it was, and a change of deck can be undone") {
  run(dm, DefineDeck{.values = {{{nine_of_cups, 25}}}});
  turn({nine_of_cups}, ada, wisdom());
  run(dm, DefineDeck{.remove = Cards{nine_of_cups}});
  CHECK(out().empty());
  const TestResult kept = tests(ben).trials->back().sides.at(0).result.value();
  CHECK(kept.value == 25);
  CHECK(kept.draws.at(0).face_of(nine_of_cups)->value == 25);

  run(dm, Undo{});
  CHECK(out() == TestCards{nine_of_cups});
  CHECK(tests(ben).deck_plans->at(0).plan.values.at(nine_of_cups) == 25);
}

TEST_RULE("a deck that cannot be played is refused with the cause, and the old one stays") {
  run(dm, DefineDeck{.add = {{comet}}});
  const auto refusal = [&](const DefineDeck& deck, std::string_view cause) {
    const std::string said = answer(dm, deck);
    CHECK_MESSAGE(said.find(cause) != std::string::npos, said);
    CHECK(tests(ben).test_decks->at(0).left == 79);
  };
  refusal({.add = {{comet, comet}}}, "x-comet is there twice");
  refusal({.add = {{{Major::sun, "Sun", "majors", 3}}}}, "has sun already");
  refusal({.remove = Cards{Major::sun, Major::sun}}, "The Sun is left out twice");
  refusal({.remove = plan_of_only({}).remove}, "is empty");
  refusal(nine_and({}), "has only one");
  refusal({.values = {{{Major::sun, 31}}}}, "value of the Sun");
  refusal({.add = {{{comet.card, "The Comet", "Stars", -1}}}}, "value of The Comet");
  refusal({.add = many_cards(123)}, "too many cards");
  refusal({.add = many_cards(4, 4)}, "too many suits");
  refusal({.add = many_cards(5, 1, true)}, "too many aces");
  refusal({.suits = {{{.suit = "cups", .name = "wands"}}}}, "Two suits are called");
  refusal({.seat = ada}, "shares one test deck");
  CHECK(answer(dm, DefineDeck{.add = many_cards(122, 3)}) == "accepted");
  CHECK(answer(dm, nine_and(many_cards(7, 7))) == "accepted");
}

TEST_RULE("with a deck for each seat, each may differ, and the others follow the table's") {
  set(&Settings::test_decks, TestDecks::per_seat);
  const auto left_in = [&](const Token& deck) {
    const View view = tests(dm);
    return find_by_id(*view.test_decks, TestDeckId{deck})->left;
  };
  run(dm, DefineDeck{.seat = ada, .remove = Cards{Major::sun}});
  turn({nine_of_cups}, ada, wisdom());
  turn({Major::sun}, dm, DrawTest{.score = 10, .secret = true});
  run(dm, DefineDeck{.add = {{comet}}});
  CHECK(left_in(ada.value) == 76);
  CHECK(left_in(ben.value) == 79);
  CHECK(left_in("secret") == 79);
  CHECK(ask(ada, OddsChartQuery{}).odds.at(0).success == 1.0 / 77);

  run(dm, DefineDeck{.seat = ada, .add = {{comet}}});
  run(dm, DefineDeck{});
  CHECK(left_in(ada.value) == 78);
  CHECK(tests(ben).deck_plans->empty());
}

TEST_RULE("a test deck's plan leaves the spell deck standard") {
  const Pile pile = deck().pile;
  run(dm, nine_and({comet}));
  CHECK(deck().pile == pile);
}

TEST_RULE("a deck can be charted before it is defined, as far as its highest card") {
  const OddsTable chart = ask(dm, OddsChartQuery{.deck = DeckPlan{.values = {{Major::sun, 30}}}});
  CHECK(chart.odds.size() == 32);
  CHECK(chart.odds.at(29).success == 77.0 / 78);
  CHECK(ask(dm, OddsChartQuery{}).odds.size() == 23);
}

TEST_RULE("a state with a card out that its deck does not hold is damaged") {
  state.play.tests.decks[{"table"}].out = {comet.card};
  CHECK(answer_to([&] { check_state(state); }).starts_with("damaged"));
}

TEST_RULE("a floor is part of a test, of a call and of their odds") {
  turn({cups(4)}, ada, DrawTest{.character = maggie, .attribute = "wis", .floor = 4});
  CHECK(
      heard(ben).at(0).ends_with("against 16 above a floor of 4 and draws the Four of Cups (4): a failure."));
  run(dm, CallTest{.characters = {maggie}, .attribute = "wis", .floor = 4});
  CHECK(ask(ada, SideOddsQuery{latest().id, 0}).success == 45.0 / 77);
  CHECK(answer(dm, DrawTest{.score = 10, .floor = 31}).starts_with("bad_request"));
}

}  // namespace asterism
