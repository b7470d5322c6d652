// All that is on the table. It is small, because it is what undo restores.
#pragma once

#include <boost/container/flat_map.hpp>
#include <optional>
#include <vector>

#include "base/shared.hpp"
#include "campaign/artifacts/commerce.hpp"
#include "campaign/casting/cast.hpp"
#include "campaign/tests/state.hpp"
#include "magic/tableau.hpp"

namespace asterism {

ASTERISM_ENUM(RestKind, short_, long_)

/// How a character in play stands.
struct Standing {
  bool hidden = false;       ///< an NPC that the players do not know of
  int hit_dice_spent = 0;    ///< counted this way round so that a new level brings a die by itself
  bool free_refill = false;  ///< from a long rest
  int gold = 0;
  Cards satchel;
  ASTERISM_STORED(hidden, hit_dice_spent, free_refill, gold, satchel)
};

struct Play {
  boost::container::flat_map<CharacterId, Standing> standings;
  Tableau tableau;
  std::vector<Cast> casts;
  std::optional<RestKind> rest;
  std::optional<Market> market;
  std::vector<Trade> trades;
  Shared<TestsInPlay> tests;  ///< half of all this, and every turn copies it
  ASTERISM_STORED(standings, tableau, casts, rest, market, trades, tests)

  bool has(const CharacterId& character) const { return standings.contains(character); }
  /// The character must be in play.
  const Standing& standing(const CharacterId& character) const { return standings.at(character); }
  /// Null if there is none.
  const Cast* pending_cast_of(const CharacterId& character) const;
};

int hit_dice_left(const CharacterSheet& sheet, const Standing& standing);

}  // namespace asterism
