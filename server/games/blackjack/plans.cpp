#include "games/blackjack/plans.hpp"

#include "base/containers.hpp"
#include "games/blackjack/terms.hpp"
#include "games/blackjack/trials.hpp"

namespace asterism {

const DeckPlan& DeckPlans::of(const TestDeckId& deck) const {
  const DeckPlan* plan = find_in(plans, deck);
  if (plan == nullptr) plan = find_in(plans, table_test_deck());
  return plan != nullptr ? *plan : standard_plan();
}

void DeckPlanPut::apply_to(DeckPlans& plans) const {
  if (plan) {
    plans.plans[deck] = *plan;
  } else {
    plans.plans.erase(deck);
  }
}

void decide(Decision& decision, const DefineDeck& command) {
  const StateReader& before = decision.before();
  const TestDeckId deck = deck_to_plan(before, command.seat);
  const DeckPlan plan = checked_plan(
      {command.remove.value_or(Cards()), command.add.value_or(std::vector<NewCard>()),
       command.values.value_or(std::map<Card, int>()), command.suits.value_or(std::vector<SuitPlan>())});
  const auto& plans = before.get<DeckPlans>();
  const bool is_own = plan != (command.seat ? plans.of(table_test_deck()) : standard_plan());
  decision.record(DeckPlanPut{deck, is_own ? std::optional(plan) : std::nullopt});
  for (const auto& [id, cards] : before.get<TestsInPlay>().decks) {
    if (id == deck || (!command.seat && !plans.plans.contains(id))) decision.record(TestDeckRenewed{id});
  }
  const std::string whose = command.seat ? text(before.roster().seat(*command.seat).name, "'s") : "the";
  tell(decision, false,
       text("The DM makes ", whose, " test deck ",
            plan == standard_plan() ? "the standard one" : text("one of ", plan.size(), " cards"),
            ", and shuffles it."),
       DeckDefined{deck, plan.size()});
}

void check_plans(const DeckPlans& plans) {
  for (const auto& [deck, plan] : plans.plans) {
    try {
      require(checked_plan(plan) == plan, Code::damaged, "It is not in its usual form.");
    } catch (const Refusal& refusal) {
      refuse(Code::damaged, "A test deck cannot be played. ", refusal.message);
    }
  }
}

void check_test_decks(const TestsInPlay& tests, const DeckPlans& plans) {
  for (const auto& [id, deck] : tests.decks) {
    require(deck.is_sound(plans.of(id)), Code::damaged,
            "A test deck has a card out twice, or has lost its Fool.");
  }
}

}  // namespace asterism
