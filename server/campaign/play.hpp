// All that is on the table, which is what an undo restores.
#pragma once

#include <boost/container/flat_map.hpp>

#include "base/joined.hpp"
#include "campaign/games.hpp"

namespace asterism {

/// How a character in play stands.
struct Standing : JoinedFrom<Games::Standing> {};

/// Its outline is who is in play, and each share's `outline()`.
using Standings = boost::container::flat_map<CharacterId, Standing>;

/// How each fallen or retired character stood when it left. A part of its own, so that play never copies it.
struct Departed {
  Standings left;
  ASTERISM_STORED(left)
};

struct CharactersInPlay {
  Standings standings;
  Departed departed;
  ASTERISM_STORED(standings, departed)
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

/// The standing passes to `Departed`: see `apply_event`.
struct StandingErased {
  static constexpr std::string_view type = "standing.erased";
  CharacterId character;
  ASTERISM_STORED(character)

  void apply_to(Standings& standings) const;
};

struct DepartedPut {
  static constexpr std::string_view type = "departed.put";
  CharacterId character;
  std::optional<Standing> standing;  ///< none as it returns
  ASTERISM_STORED(character, standing)

  void apply_to(Departed& departed) const;
};

void check_standings(const Standings& standings, const Roster& roster);
void check_departed(const Departed& departed, const Standings& standings);

}  // namespace asterism
