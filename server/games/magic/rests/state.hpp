// Whether the party rests, and what each character has left to rest with.
#pragma once

#include <optional>

#include "games/magic/core/rest.hpp"
#include "table/core/state_reader.hpp"

namespace asterism {

struct Stamina {
  int hit_dice_spent = 0;    ///< counted this way round so that a new level brings a die by itself
  bool free_refill = false;  ///< the last rest's refill is still to be had
  std::optional<bool> refill_costs_dice;  ///< true if that was a short rest, so that it is not free after all
  ASTERISM_STORED(hit_dice_spent, free_refill, refill_costs_dice)

  int outline() const { return hit_dice_spent; }
  bool keeps_refill_of(RestKind rest) const {
    return free_refill && refill_costs_dice.value_or(false) == (rest == RestKind::short_);
  }
};

struct RestPut {
  static constexpr std::string_view type = "rest.put";
  Rest rest;
  ASTERISM_STORED(rest)

  void apply_to(Rest& now) const { now = rest; }
};

int hit_dice_left(const CharacterSheet& sheet, const Stamina& stamina);

void check_hit_dice(StandingsOf<Stamina> standings);

}  // namespace asterism
