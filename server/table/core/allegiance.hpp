// Who is of the party, and who is against it.
#pragma once

#include <optional>

#include "table/core/state_reader.hpp"

namespace asterism {

/// An enemy is an NPC who has no share in what the party holds or does together. Whoever sees it knows that.
struct Allegiance {
  std::optional<bool> enemy;
  ASTERISM_STORED(enemy)

  std::optional<bool> outline() const { return enemy; }
  static Allegiance of(bool is_enemy) { return is_enemy ? Allegiance{true} : Allegiance{}; }
};

/// The character must be in play.
inline bool is_enemy(const StateReader& state, const CharacterId& character) {
  return state.standing<Allegiance>(character).enemy.value_or(false);
}

}  // namespace asterism
