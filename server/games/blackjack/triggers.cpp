#include "games/blackjack/triggers.hpp"

#include <algorithm>
#include <array>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/unicode.hpp"
#include "games/blackjack/plans.hpp"
#include "games/blackjack/terms.hpp"
#include "games/blackjack/trials.hpp"

namespace asterism {
namespace {

bool is_met(const Trigger& trigger, const Draw& kept) {
  if (trigger.card) return trigger.card == kept.face();
  if (trigger.suit) return folded(*trigger.suit) == folded(kept.suit());
  return trigger.outcome == kept.outcome ||
         trigger.outcome == (succeeds(kept.outcome) ? TestOutcome::success : TestOutcome::failure);
}

/// Ties it to a card or a suit of the deck that the character draws from.
void tie(Trigger& trigger, const AddTrigger& command, const DeckPlan& plan) {
  const std::array given{command.card.has_value(), command.suit.has_value(), command.outcome.has_value()};
  require(std::count(given.begin(), given.end(), true) == 1, Code::bad_request,
          "Tie a trigger to one thing: a card, a suit or an outcome.");
  trigger.outcome = command.outcome;
  if (command.card) {
    const DeckCards cards = cards_in(plan, Numbering::marseille);
    require(find_by_id(cards, *command.card) != nullptr, Code::not_found, "The test deck has no card ",
            command.card->word(), ".");
    trigger.card = command.card;
  }
  if (command.suit) {
    const std::string name = checked_name(*command.suit, "A suit's name");
    trigger.suit = suit_called(name, plan);
    require(trigger.suit.has_value(), Code::not_found, "The test deck has no suit ", name, ".");
  }
}

void tell_keepers(Decision& decision, const Character& character, std::string_view change,
                  const Trigger& trigger) {
  decision.announce(decision.keepers_of(character),
                    text(character.name(), change, " a trigger: “", trigger.text, "”"),
                    TriggersChanged{character.id});
}

}  // namespace

std::optional<std::vector<std::string>> triggered_by(const Draw& kept, const TestTerms& terms,
                                                     const Triggers& triggers) {
  std::vector<std::string> lines;
  for (const Trigger& trigger : triggers) {
    if (trigger.character == terms.character && is_met(trigger, kept)) lines.push_back(trigger.text);
  }
  return lines.empty() ? std::nullopt : std::optional(lines);
}

void decide(Decision& decision, const AddTrigger& command) {
  const Character& character = decision.character_in_own_right(command.character);
  const StateReader& before = decision.before();
  const auto& triggers = before.get<Triggers>();
  const auto is_theirs = [&](const Trigger& trigger) { return trigger.character == character.id; };
  require(
      static_cast<std::size_t>(std::count_if(triggers.begin(), triggers.end(), is_theirs)) < limits::triggers,
      Code::limit_reached, character.name(), " has ", limits::triggers,
      " triggers already. Remove one first.");
  Trigger trigger{.id = {decision.chance().token()},
                  .character = character.id,
                  .text = checked_line(command.text, "A trigger's text", limits::target),
                  .by_dm = decision.is_dm()};
  tie(trigger, command,
      before.get<DeckPlans>().of(
          deck_for(before, {.character = character.id}, before.is_hidden(character.id))));
  decision.record(TriggerPut{trigger});
  tell_keepers(decision, character, " gains", trigger);
}

void decide(Decision& decision, const RemoveTrigger& command) {
  const Character& character = decision.character_in_own_right(command.character);
  const Trigger* trigger = find_by_id(decision.before().get<Triggers>(), command.trigger);
  if (trigger == nullptr || trigger->character != character.id)
    refuse(Code::not_found, character.name(), " has no such trigger.");
  require(decision.is_dm() || !trigger->by_dm, Code::forbidden,
          "Only the DM can remove a trigger that the DM gave.");
  decision.record(TriggerErased{trigger->id});
  tell_keepers(decision, character, " loses", *trigger);
}

void TriggerPut::apply_to(Triggers& triggers) const {
  put_by_id(triggers, trigger);
}

void TriggerErased::apply_to(Triggers& triggers) const {
  erase_by_id(triggers, trigger);
}

}  // namespace asterism
