// A house rule: in a fight, a caster whose hand cannot cast spends the round on a free refill.
#pragma once

#include <optional>

#include "cards/card.hpp"
#include "table/core/game.hpp"
#include "table/core/sheet.hpp"

namespace asterism {

struct GatherHand {
  static constexpr std::string_view type = "hand.gather";
  static constexpr Who who = Who::player;
  CharacterId character;
  Cards discard;
  ASTERISM_SHOWN(character, discard)
};

void decide(Decision& decision, const GatherHand& command);

/// The faces are for the hand's keepers.
struct HandGathered {
  static constexpr std::string_view type = "hand.gathered";
  static constexpr Topic topic = Topic::cards;
  CharacterId character;
  int discard_count = 0;
  int draw_count = 0;
  std::optional<Cards> discarded;
  std::optional<Cards> drawn;
  ASTERISM_SHOWN(character, discard_count, draw_count, discarded, drawn)
};

}  // namespace asterism
