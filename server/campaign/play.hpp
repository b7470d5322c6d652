// All that is on the table, which is what an undo restores.
#pragma once

#include <boost/container/flat_map.hpp>

#include "base/joined.hpp"
#include "campaign/games.hpp"

namespace asterism {

/// How a character in play stands.
struct Standing : JoinedFrom<Games::Standing> {};

/// Its outline is who is in play, and who is hidden.
using Standings = boost::container::flat_map<CharacterId, Standing>;

struct CharactersInPlay {
  Standings standings;
  ASTERISM_STORED(standings)
};

struct Play : JoinedFrom<TypeList<CharactersInPlay>, Games::Play> {};

Play play_of(const StateReader& state);

struct StandingPut {
  static constexpr std::string_view type = "standing.put";
  CharacterId character;
  Standing standing;
  ASTERISM_STORED(character, standing)

  Outline apply_to(Standings& standings) const;
};

struct StandingErased {
  static constexpr std::string_view type = "standing.erased";
  CharacterId character;
  ASTERISM_STORED(character)

  void apply_to(Standings& standings) const;
};

void check_standings(const Standings& standings, const Roster& roster);

}  // namespace asterism
