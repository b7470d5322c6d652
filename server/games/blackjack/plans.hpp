// The plan of each test deck, which the DM may change.
#pragma once

#include <boost/container/flat_map.hpp>
#include <optional>
#include <string>
#include <vector>

#include "games/blackjack/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

struct DeckPlans {
  /// The table's plan is also that of the secret deck, and of each seat that has none of its own.
  boost::container::flat_map<TestDeckId, DeckPlan> plans;
  ASTERISM_STORED(plans)

  const DeckPlan& of(const TestDeckId& deck) const;
};

/// Each list is against the standard deck. It shuffles every deck that it changes.
struct DefineDeck {
  static constexpr std::string_view type = "deck.define";
  static constexpr Who who = Who::dm;
  std::optional<SeatId> seat;  ///< given the table's own plan, a seat follows the table again
  std::optional<Cards> remove;
  std::optional<std::vector<NewCard>> add;
  std::optional<std::map<Card, int>> values;
  std::optional<std::vector<SuitPlan>> suits;
  ASTERISM_SHOWN(seat, remove, add, values, suits)
};

void decide(Decision& decision, const DefineDeck& command);

struct DeckPlanPut {
  static constexpr std::string_view type = "deck_plan.put";
  TestDeckId deck;
  std::optional<DeckPlan> plan;
  ASTERISM_STORED(deck, plan)

  void apply_to(DeckPlans& plans) const;
};

struct DeckDefined {
  static constexpr std::string_view type = "deck.defined";
  static constexpr Topic topic = Topic::tests;
  TestDeckId deck;
  std::size_t cards = 0;
  ASTERISM_SHOWN(deck, cards)
};

void check_plans(const DeckPlans& plans);
void check_test_decks(const TestsInPlay& tests, const DeckPlans& plans);

}  // namespace asterism
