#include "games/magic/rests/state.hpp"

#include <algorithm>

#include "base/invariant.hpp"
#include "base/limits.hpp"

namespace asterism {

int hit_dice_left(const CharacterSheet& sheet, const Stamina& stamina) {
  return std::max(sheet.level - stamina.hit_dice_spent, 0);
}

void check_hit_dice(StandingsOf<Stamina> standings) {
  for (const Stamina* stamina : standings.all())
    ensure(within(stamina->hit_dice_spent, 0, limits::level), "A character has spent impossible hit dice.");
}

}  // namespace asterism
