// What gathering asks of a cast from the hand.
#pragma once

#include "games/magic/core/cast.hpp"
#include "table/core/game.hpp"

namespace asterism {

void require_not_gathering(const StateReader& state, const Character& caster);
/// For `Cast::round`.
std::int64_t round_of_laying(const StateReader& state);
/// Once a card has burned: a cast that is taken back costs no round.
void spend_round_on(Decision& decision, const Cast& cast);

}  // namespace asterism
