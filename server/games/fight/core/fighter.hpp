// A foe or a character, as anything that aims at one sees it.
#pragma once

#include <optional>
#include <string>

#include "games/fight/core/numbers.hpp"
#include "table/core/decision.hpp"

namespace asterism {

/// A copy, so it outlasts a `record`, and does not follow one.
struct Fighter {
  FighterId id;
  std::string name;
  std::optional<CharacterId> character;  ///< none for a foe
  bool is_played = false;                ///< a player's character, which makes its own saves
  bool hidden = false;
  Wounds health = Wounds::unhurt;
  FightNumbers numbers;
  Audience keepers;  ///< who may know the numbers

  /// Who may know that it exists.
  Audience onlookers() const { return hidden ? dm_alone() : everyone(); }
};

inline FighterId fighter_id(const CharacterId& character) {
  return {character.value};
}

// A character's saves and initiative are its ability modifiers, unless it has given others.
std::optional<int> save_bonus(const StateReader& state, const Fighter& fighter, Ability ability);
int initiative_bonus(const StateReader& state, const Fighter& fighter);

/// Nothing if it is gone. It finds the hidden too, so ask `fighter_seen` about an id that a player sent.
std::optional<Fighter> find_fighter(const StateReader& state, const FighterId& id);
bool sees_fighter(const Viewer& viewer, const FighterId& id);
/// One that is gone or hidden from this seat is refused, in the same words.
Fighter fighter_seen(const Viewer& viewer, const FighterId& id);
/// One that this seat may act for: its own character, or for the DM anyone.
Fighter own_fighter(const Viewer& viewer, const FighterId& id);

}  // namespace asterism
