// Rolling all of a spell's dice at once.
#pragma once

#include <optional>
#include <vector>

#include "games/fight/core/fighter.hpp"
#include "games/magic/resolving/state.hpp"

namespace asterism {

/// What the roller says of the dice. Whatever they leave out, the server rolls.
struct GivenDice {
  std::optional<Edge> edge;
  std::vector<int> faces;
  std::vector<int> totals;
};

/// Refuses a player at a table that does not roll its own dice.
void require_real_dice(const Decision& decision);

/// Rolls, tells and applies it. With no targets it is rolled for whatever the aim names.
void strike_targets(Decision& decision, Resolution resolution, const std::vector<Fighter>& targets,
                    const GivenDice& given);

}  // namespace asterism
