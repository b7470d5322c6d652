// What a seat sees of rests.
#pragma once

#include <vector>

#include "games/magic/rests/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

struct RestView {
  RestKind kind = RestKind::short_;
  ASTERISM_SHOWN(kind)
};

Nullable<RestView> rest_view(const Viewer& viewer);
/// Who has one left from a long rest.
std::vector<CharacterId> free_refills_view(const Viewer& viewer);
/// Who missed the last short rest, and may still spend hit dice on one refill. Empty until the rest is over.
std::vector<CharacterId> kept_refills_view(const Viewer& viewer);

struct RestSections {
  Section<rest_view> rest;
  Section<free_refills_view> free_refills;
  Section<kept_refills_view> kept_refills;
  ASTERISM_SHOWN(rest, free_refills, kept_refills)
};

struct StaminaFacts {
  int hit_dice = 0;  ///< remaining, of as many as levels
  ASTERISM_SHOWN(hit_dice)

  static StaminaFacts of(const Viewer& viewer, const Character& character);
};

}  // namespace asterism
