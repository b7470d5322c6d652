#include "games/blackjack/deck/draw.hpp"

#include "stacked.hpp"

namespace asterism {
namespace {

constexpr Card fool = Major::fool;
constexpr Card ace = ace_of(Suit::swords);
constexpr Test advantage{10, Edge::advantage};
constexpr Test disadvantage{10, Edge::disadvantage};

bool match_on(const Cards& top, const Variants& variants = {}) {
  TestDeck deck;
  return suits_match(draw_stacked(deck, top, advantage, variants));
}

}  // namespace

TEST_CASE("only a shuffle brings a drawn card back") {
  TestDeck deck;
  draw_stacked(deck, {cups(4)}, against(10));
  draw_stacked(deck, {Major::sun, wands(2)}, advantage);
  CHECK(deck.out == TestCards{cups(4), Major::sun, wands(2)});
  CHECK(deck.split().left.size() == 75);
  const SplitDeck cards = deck.split();
  CHECK(find_by_id(cards.left, cups(4)) == nullptr);
}

TEST_CASE("the Fool succeeds plainly, counts as 0, and shuffles the whole deck") {
  TestDeck deck{{cups(4), Major::sun}};
  const Draws draws = draw_stacked(deck, {fool}, against(3));
  CHECK(kept_of(draws).verdict() == success(0));
  CHECK(shuffled_by_fool(draws));
  CHECK(deck.out.empty());
}

TEST_CASE("a deck never runs out, since its last card is the Fool") {
  TestDeck deck{TestCards(all_cards().begin() + 1, all_cards().end())};
  SeededChance chance;
  CHECK(cards_of(draw_test(deck, disadvantage, blackjack_aces(), by_chance(chance))) == TestCards{fool});
  CHECK(deck.split().left.size() == deck_size);
}

TEST_CASE("a deck with the Fool out, or a card out twice, is not sound") {
  CHECK(TestDeck{{cups(4), cups(5)}}.is_sound());
  CHECK_FALSE(TestDeck{{fool}}.is_sound());
  CHECK_FALSE(TestDeck{{cups(4), cups(4)}}.is_sound());
}

TEST_CASE("advantage keeps the better draw and disadvantage the worse, in either order") {
  for (const Cards& top : {Cards{cups(3), wands(8)}, Cards{wands(8), cups(3)}}) {
    CHECK(verdict_on(top, advantage) == success(8));
    CHECK(verdict_on(top, disadvantage) == success(3));
  }
  CHECK(verdict_on({Major::sun, Major::death}, advantage) == failure(13));
  CHECK(verdict_on({Major::sun, Major::death}, disadvantage) == failure(19));
}

TEST_CASE("advantage keeps a critical over a higher plain success") {
  Variants variants;
  variants.criticals = Criticals::any_major;
  CHECK(verdict_on({cups(9), Major::magician}, advantage, variants) == critical(1));
}

TEST_CASE("the Fool as first card under advantage means no second") {
  CHECK(verdict_on({fool}, advantage) == success(0));
}

TEST_CASE("the Fool as first card under disadvantage means no second") {
  CHECK(verdict_on({fool}, disadvantage) == success(0));
}

TEST_CASE("the Fool as second card under advantage is kept only if better, and shuffles either way") {
  CHECK(verdict_on({Major::sun, fool}, advantage) == success(0));
  TestDeck deck{{wands(2)}};
  const Draws draws = draw_stacked(deck, {cups(7), fool}, advantage);
  CHECK(kept_of(draws).verdict() == success(7));
  CHECK(shuffled_by_fool(draws));
  CHECK(deck.out.empty());
}

TEST_CASE("the Fool as second card under disadvantage is always kept") {
  CHECK(verdict_on({Major::sun, fool}, disadvantage) == success(0));
  CHECK(verdict_on({cups(10), fool}, disadvantage) == success(0));
}

TEST_CASE("a blackjack ace adds 1 or 11 to the next card, whichever comes out best") {
  CHECK(verdict_on({ace, cups(4)}, against(10), blackjack_aces()) == success(5));
  CHECK(verdict_on({ace, cups(4)}, against(16), blackjack_aces()) == success(15));
  CHECK(verdict_on({ace, cups(4)}, against(15), blackjack_aces()) == critical(15));
  CHECK(verdict_on({ace, cups(4)}, against(3), blackjack_aces()) == failure(5));
}

TEST_CASE("each ace in a chain is 1 or 11") {
  const Cards two{ace, ace_of(Suit::cups), wands(2)};
  CHECK(verdict_on(two, against(13), blackjack_aces()) == success(4));
  CHECK(verdict_on(two, against(14), blackjack_aces()) == critical(14));
  CHECK(verdict_on(two, against(25), blackjack_aces()) == success(24));
  const Cards four{ace, ace_of(Suit::cups), ace_of(Suit::wands), ace_of(Suit::pentacles), wands(2)};
  CHECK(verdict_on(four, against(5), blackjack_aces()) == failure(6));
  CHECK(verdict_on(four, against(50), blackjack_aces()) == success(46));
}

TEST_CASE("the Fool drawn onto an ace is the Fool, and ends the test") {
  TestDeck deck{{wands(2)}};
  const Draws draws = draw_stacked(deck, {ace, fool}, {11, Edge::disadvantage}, blackjack_aces());
  CHECK(kept_of(draws).verdict() == success(0));
  CHECK(kept_of(draws).face() == fool);
  CHECK(deck.out.empty());
  CHECK(verdict_on({Major::sun, ace, fool}, disadvantage, blackjack_aces()) == success(0));
}

TEST_CASE("an ace and its followers count as a single minor, in that ace's suit") {
  Variants variants = blackjack_aces();
  CHECK(match_on({ace, ace_of(Suit::cups), Major::sun, Card(3, Suit::swords)}, variants));
  CHECK_FALSE(match_on({ace, cups(2), cups(3)}, variants));
  variants.criticals = Criticals::any_major;
  CHECK(verdict_on({ace, Major::empress}, against(9), variants) == success(4));
}

TEST_CASE("only the total on an ace is judged, for critical failures too") {
  Variants variants = blackjack_aces();
  variants.critical_failure = CriticalFailure::twenty;
  CHECK(verdict_on({ace, Major::judgement}, against(22), variants) == success(21));
  CHECK(verdict_on({ace, cups(9)}, against(22), variants) == success(10));
  CHECK(verdict_on({ace, Major::sun}, against(10), variants) == failure(30));
  variants.critical_failure = CriticalFailure::twenty_plus;
  CHECK(verdict_on({ace, Major::sun}, against(10), variants) == fumble(20));
  variants.critical_failure = CriticalFailure::majors;
  variants.dire_majors = {Major::tower};
  CHECK(verdict_on({ace, Major::tower}, against(18), variants) == success(17));
}

TEST_CASE("a card at or under a floor fails, but not the Fool nor a card equal to the target") {
  const Test floored{10, std::nullopt, 4};
  CHECK(verdict_on({cups(4)}, floored) == failure(4));
  CHECK(verdict_on({cups(5)}, floored) == success(5));
  CHECK(verdict_on({fool}, floored) == success(0));
  CHECK(verdict_on({cups(3)}, {3, std::nullopt, 4}) == critical(3));
  CHECK(verdict_on({ace, cups(2)}, {14, std::nullopt, 4}, blackjack_aces()) == success(13));
  CHECK(verdict_on({cups(2), cups(6)}, {10, Edge::disadvantage, 4}) == failure(2));
}

TEST_CASE("a deck with no Fool is shuffled when it runs out, but for the cards of a test that needs more") {
  const DeckPlan plan = plan_of_only({cups(2), cups(3), cups(4)});
  const Variants variants{.plan = &plan};
  TestDeck deck{{cups(2), cups(3)}};
  SUBCASE("at the end of a test") {
    CHECK(ran_out(draw_stacked(deck, {cups(4)}, against(10), variants)));
    CHECK(deck.out.empty());
  }
  SUBCASE("between its draws") {
    CHECK(ran_out(draw_stacked(deck, {cups(4), cups(2)}, advantage, variants)));
    CHECK(deck.out == TestCards{cups(4), cups(2)});
  }
}

TEST_CASE("aces are plain in a deck that has too few other cards to end their runs") {
  const DeckPlan plan = plan_of_only({ace, ace_of(Suit::cups), cups(4)});
  CHECK(verdict_on({ace}, against(10), {.aces = Aces::blackjack, .plan = &plan}) == failure(20));
}

TEST_CASE("suits match when both draws share one, and the majors are a suit") {
  CHECK(match_on({cups(2), cups(9)}));
  CHECK(match_on({Major::sun, Major::moon}));
  CHECK(match_on({Major::sun, fool}));
  CHECK_FALSE(match_on({cups(2), wands(2)}));
  CHECK_FALSE(match_on({fool}));
}

}  // namespace asterism
