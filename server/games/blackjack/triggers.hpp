// Lines of text that a character has tied to the cards. Only its keepers know of one until it shows.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/blackjack/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

using TriggerId = Id<struct TriggerTag>;

/// It has one of a card, a suit and an outcome. A plain outcome stands for its critical too.
struct Trigger {
  TriggerId id;
  CharacterId character;
  std::optional<TestCard> card;
  std::optional<std::string> suit;
  std::optional<TestOutcome> outcome;
  std::string text;
  bool by_dm = false;  ///< and so not the player's to remove
  ASTERISM_SHOWN(id, character, card, suit, outcome, text, by_dm)
};

using Triggers = std::vector<Trigger>;

/// The lines that the kept draw brings out, if any.
std::optional<std::vector<std::string>> triggered_by(const Draw& kept, const TestTerms& terms,
                                                     const Triggers& triggers);

struct AddTrigger {
  static constexpr std::string_view type = "trigger.add";
  static constexpr Who who = Who::player;
  CharacterId character;
  std::optional<TestCard> card;
  std::optional<std::string> suit;
  std::optional<TestOutcome> outcome;
  std::string text;
  ASTERISM_SHOWN(character, card, suit, outcome, text)
};

struct RemoveTrigger {
  static constexpr std::string_view type = "trigger.remove";
  static constexpr Who who = Who::player;
  CharacterId character;
  TriggerId trigger;
  ASTERISM_SHOWN(character, trigger)
};

void decide(Decision& decision, const AddTrigger& command);
void decide(Decision& decision, const RemoveTrigger& command);

struct TriggerPut {
  static constexpr std::string_view type = "trigger.put";
  Trigger trigger;
  ASTERISM_STORED(trigger)

  void apply_to(Triggers& triggers) const;
};

struct TriggerErased {
  static constexpr std::string_view type = "trigger.erased";
  TriggerId trigger;
  ASTERISM_STORED(trigger)

  void apply_to(Triggers& triggers) const;
};

struct TriggersChanged {
  static constexpr std::string_view type = "triggers.changed";
  static constexpr Topic topic = Topic::tests;
  CharacterId character;
  ASTERISM_SHOWN(character)
};

}  // namespace asterism
