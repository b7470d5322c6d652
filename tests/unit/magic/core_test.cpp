#include <doctest/doctest.h>

#include "games/magic/artifacts/prices.hpp"
#include "games/magic/casting/aiming.hpp"
#include "games/magic/core/caster.hpp"
#include "games/magic/core/check.hpp"
#include "games/magic/core/laying.hpp"
#include "games/magic/hands/deal.hpp"
#include "support/refused.hpp"
#include "support/seeded_chance.hpp"

namespace asterism {
namespace {

constexpr Card two_of_cups(2, Suit::cups);
const CharacterId caster{"caster"};

std::string answer_to_laying(const Laying& laying, const Cards& innate = {Major::hermit}) {
  return answer_to([&] { check_corners(laying, innate); });
}

Tableau fresh_tableau() {
  Tableau tableau;
  DecksLaid{}.apply_to(tableau);
  HandPlaced{caster, central_deck()}.apply_to(tableau);
  return tableau;
}

Cards fulcra() {
  return {all_cards().begin() + focus_count, all_cards().begin() + major_count};
}

}  // namespace

TEST_CASE("ten foci, twelve fulcra with Judgement among them, and 56 minors make 6,720 asterisms") {
  CHECK(asterism_count == 6720);
  CHECK(corner_of(Major::justice) == Corner::focus);
  CHECK(corner_of(Major::hermit) == Corner::focus);
  CHECK(corner_of(Major::wheel_of_fortune) == Corner::fulcrum);
  CHECK(corner_of(Major::strength) == Corner::fulcrum);
  CHECK(corner_of(Major::judgement) == Corner::fulcrum);
}

TEST_CASE("a card in the wrong corner is told where it goes") {
  CHECK(answer_to_laying({Major::tower, Major::sun, two_of_cups}) ==
        "illegal_move: The Tower is a fulcrum; it goes on the right.");
  CHECK(answer_to_laying({Major::fool, Major::justice, two_of_cups}) ==
        "illegal_move: Justice is a focus; it goes on the left.");
  CHECK(answer_to_laying({two_of_cups, Major::sun, two_of_cups}) ==
        "illegal_move: The Two of Cups is a minor; it goes on top, as the cathexis.");
}

TEST_CASE("any card stands in for the innate arcana, in that arcana's corner only") {
  CHECK(answer_to_laying({Major::tower, Major::sun, two_of_cups, Major::hermit}) == "accepted");
  CHECK(answer_to_laying({Major::fool, Major::sun, two_of_cups, std::nullopt, Major::hermit}) ==
        "illegal_move: The Hermit is a focus; it goes on the left.");
  CHECK(answer_to_laying({two_of_cups, Major::sun, two_of_cups, Major::fool}) ==
        "illegal_move: No card can stand in for the Fool, which is not this caster's innate arcana.");
}

TEST_CASE("the cathexis is always a real minor") {
  CHECK(answer_to_laying({Major::fool, Major::sun, Major::hermit}).starts_with("illegal_move"));
}

TEST_CASE("the DC is 10 and the face value: 11 for an ace and 21 for any court card") {
  const auto dc = [](int rank) { return dc_of({Major::fool, Major::sun, Card(rank, Suit::cups)}); };
  CHECK(dc(rank::ace) == 11);
  CHECK(dc(10) == 20);
  for (int court = rank::page; court <= rank::king; ++court) CHECK(dc(court) == 21);
}

TEST_CASE("a healing spell inverts Death and the Hanged Man, also as stand-ins, and no other spell does") {
  CHECK(inverted_cards({Major::fool, Major::hanged_man, two_of_cups}, true, {}) == Cards{Major::hanged_man});
  CHECK(inverted_cards({Major::death, Major::sun, two_of_cups, Major::hermit}, true, {}) ==
        Cards{Major::death});
  CHECK(inverted_cards({Major::fool, Major::star, two_of_cups, std::nullopt, Major::death}, true, {}) ==
        Cards{Major::star});
  CHECK(inverted_cards({Major::fool, Major::death, two_of_cups}, false, {}).empty());
}

TEST_CASE("the DM's marks on an entry turn those corners upside down") {
  CHECK(inverted_cards({Major::fool, Major::sun, two_of_cups}, false, {Corner::cathexis}) ==
        Cards{two_of_cups});
}

TEST_CASE("each class has its hand, innate arcana and casting ability") {
  const auto row = [](const std::string& name) {
    const CharacterSheet sheet{.class_ = name};
    return text(hand_max(sheet), ", ", innate_arcana(sheet, {}), ", ", casting_ability(sheet));
  };
  CHECK(row("bard") == "7, the Lovers, cha");
  CHECK(row("cleric") == "9, the High Priestess, wis");
  CHECK(row("druid") == "9, the Hermit, wis");
  CHECK(row("paladin") == "7, Justice, cha");
  CHECK(row("ranger") == "7, the Chariot, wis");
  CHECK(row("sorcerer") == "9, the Fool, cha");
  CHECK(row("warlock") == "9, the Emperor, cha");
  CHECK(row("wizard") == "9, the Magician, int");
  CHECK(hand_max({.class_ = "rogue", .level = 20}) == 0);
}

TEST_CASE("the maximum hand grows at levels 4, 8 and 14") {
  const std::map<int, int> hands{{3, 9}, {4, 10}, {7, 10}, {8, 11}, {13, 11}, {14, 12}, {20, 12}};
  for (const auto& [level, hand] : hands) CHECK(hand_max({.class_ = "wizard", .level = level}) == hand);
}

TEST_CASE("a modifier rounds down, and sets the usual save DC and attack bonus") {
  CHECK(ability_modifier(1) == -5);
  CHECK(ability_modifier(9) == -1);
  CHECK(ability_modifier(11) == 0);
  const CharacterSheet druid{.class_ = "druid", .level = 5, .abilities = {{"wis", 17}}};
  CHECK(spell_attack_bonus(druid) == 6);
  CHECK(spell_save_dc(druid) == 14);
}

TEST_CASE("meeting the DC succeeds, and 1 and 20 are not special") {
  CHECK(judge_check({.modifier = 3, .dc = 15}, 12).success);
  CHECK_FALSE(judge_check({.modifier = 3, .dc = 15}, 11).success);
  CHECK_FALSE(judge_check({.modifier = 0, .dc = 21}, 20).success);
  CHECK(judge_check({.modifier = 10, .dc = 11}, 1).success);
}

TEST_CASE("the chance shown is the share of all rolls that succeed, with either edge or none") {
  for (const std::optional<Edge> edge : {std::optional<Edge>(), {Edge::advantage}, {Edge::disadvantage}}) {
    for (const int modifier : {-9, 0, 3, 16}) {
      const CheckTerms terms{.modifier = modifier, .edge = edge, .dc = 15};
      int successes = 0;
      for (int pair = 0; pair < 400; ++pair) {
        SeededChance chance;
        chance.next_rolls = {pair / 20 + 1, pair % 20 + 1};
        successes += roll_check(terms, chance).success ? 1 : 0;
      }
      CHECK(chance_on_d20(terms) == doctest::Approx(successes / 400.0));
    }
  }
}

TEST_CASE("a drawn check's target is 11 and the modifier, less the face value") {
  CHECK(tarot_target({.modifier = 3, .dc = 10 + 5}) == 11 + 3 - 5);
}

TEST_CASE("a fresh hand holds no fulcrum a fifth of the time with nine cards, and 29% with seven") {
  SeededChance chance;
  const Tableau tableau = fresh_tableau();
  const auto share_stuck = [&](int count) {
    constexpr int deals = 5000;
    int stuck = 0;
    for (int round = 0; round < deals; ++round) {
      stuck += obstacle_to_casting(deal(tableau, caster, {count}, chance).drawn, {Major::hermit}) ? 1 : 0;
    }
    return 100.0 * stuck / deals;
  };
  CHECK(share_stuck(9) == doctest::Approx(20).epsilon(0.1));
  CHECK(share_stuck(7) == doctest::Approx(29).epsilon(0.1));
}

TEST_CASE("the guarantee swaps the last card for a fulcrum from the pile or the discards, if there is one") {
  Tableau tableau = fresh_tableau();
  const CharacterId other{"other"};
  HandPlaced{other, central_deck()}.apply_to(tableau);
  Place source = Place::pile(central_deck());
  SUBCASE("in the pile") {}
  SUBCASE("in the discards") {
    source = Place::discard(central_deck());
  }
  SUBCASE("in another hand") {
    source = Place::hand(other);
  }
  CardsMoved{fulcra(), Place::pile(central_deck()), source}.apply_to(tableau);

  SeededChance chance;
  chance.next_cards = {Major::fool, two_of_cups, Major::moon};
  const Deal dealt = deal(tableau, caster, {2, true}, chance);
  for (const CardsMoved& move : dealt.moves) move.apply_to(tableau);
  CHECK(dealt.drawn == Cards{Major::fool, source.is_held() ? two_of_cups : Major::moon});
  CHECK(tableau.hands.at(caster).cards == dealt.drawn);
  CHECK(contains(cards_in(tableau, source), two_of_cups) == !source.is_held());
}

TEST_CASE("a hand that cannot cast is told what it lacks") {
  const auto obstacle = [](const Cards& hand, const Cards& innate) {
    return obstacle_to_casting(hand, innate).value_or("");
  };
  CHECK(obstacle({Major::sun, two_of_cups}, {Major::hermit}).starts_with("A spell takes three cards"));
  CHECK(obstacle({Major::sun, Major::moon, two_of_cups}, {}).starts_with("This hand has no focus"));
  CHECK(obstacle({Major::sun, Major::moon, Major::fool}, {}).starts_with("This hand has no minor"));
  CHECK(obstacle({Major::sun, Major::moon, two_of_cups}, {Major::hermit}).empty());
}

TEST_CASE("even a slow spell is cast in one action") {
  CHECK(casting_defaults({.level = 0, .casting_time = "10 minutes", .range = "Touch"}) ==
        std::vector<std::string>{"It takes one action, not the usual 10 minutes.",
                                 "A target beyond its range (touch) is the DM's call."});
}

TEST_CASE("a minor costs about ten times its face value, a court card about 110 and a major 100 to 500") {
  SeededChance chance;
  for (int market = 0; market < 50; ++market) {
    const std::vector<int> prices = roll_prices(chance);
    CHECK(std::abs(prices[two_of_cups.index()] - 20) <= 5);
    CHECK(std::abs(prices[Card(rank::king, Suit::cups).index()] - 110) <= 27);
    CHECK(std::abs(prices[Card(Major::sun).index()] - 300) <= 200);
  }
}

}  // namespace asterism
