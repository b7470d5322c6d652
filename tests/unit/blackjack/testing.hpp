#pragma once

#include "support/party.hpp"

namespace asterism {

inline constexpr Card nine_of_cups(9, Suit::cups);

/// The party, with shorthand for Tarot Blackjack.
struct Testing : Party {
  /// Runs a command with these cards on top of the deck, and checks that it turned them all.
  void turn(const Cards& top, const SeatId& seat, const Command& command) {
    chance.next_cards.assign(top.begin(), top.end());
    run(seat, command);
    CHECK(chance.next_cards.empty());
  }

  DrawTest wisdom(std::optional<Edge> edge = std::nullopt) const {
    return {.character = maggie, .attribute = "wis", .edge = edge};
  }

  TrialId call_both() {
    run(dm, CallTest{.characters = {maggie, oswin}, .attribute = "wis", .reason = "to hear the bell"});
    return latest().id;
  }

  /// The ogre, with a score of 10, draws first; Maggie has 16.
  TrialId contest(std::optional<Edge> edge = std::nullopt) {
    run(dm, CallContest{
                {{.character = maggie, .attribute = "wis"}, {.score = 10, .name = "Ogre", .edge = edge}}});
    return latest().id;
  }

  const Trial& latest() const { return state.play.tests.trials.back(); }
  TestCards out(const Token& deck = "table") const { return state.play.tests.deck({deck}).out; }
  TestResolved resolved() const { return news<TestResolved>(dm).value(); }
  View tests(const SeatId& seat) const { return view_of(viewer(seat)); }

  template <class Asked>
  typename Asked::Answer ask(const SeatId& seat, const Asked& query) const {
    return asterism::answer(viewer(seat), records, query);
  }
  TestOdds wisdom_odds() const { return ask(ben, OddsQuery{{{maggie, "wis"}}}).odds.at(0); }
};

#define TEST_RULE(sentence) TEST_CASE_FIXTURE(Testing, sentence)

}  // namespace asterism
