// A spell's numbers in one caster's hands.
#pragma once

#include <optional>
#include <string>

#include "games/magic/spells/amount.hpp"
#include "games/magic/spells/spell.hpp"

namespace asterism {

struct CasterFigures {
  int level = 1;
  int modifier = 0;
  int attack = 0;
  int dc = 0;
  ASTERISM_STORED(level, modifier, attack, dc)
};

/// Its own, or else those of the built-in spell of its name. Null if nobody has given it any.
const SpellNumbers* numbers_of(const Spell& spell);

/// Rolls with a caster's DC, modifier and growth worked in.
struct Figures {
  SpellRolls rolls;
  int attack = 0;
  int dc = 0;
  int strikes = 1;
  Amount damage;
  Amount healing;
  Amount other;
};

/// Damage that names no type is of the `usual_type`.
Figures figures_of(const SpellRolls& rolls, const CasterFigures& caster, std::string_view usual_type);
/// "Dexterity save, DC 14, 8d6 fire, half on a save".
std::string told_figures(const Figures& figures);
/// The same for now and for later, if the spell has numbers.
std::optional<std::string> told_figures(const Spell& spell, const CasterFigures& caster);

/// How long a spell stays in play.
struct Span {
  std::optional<int> rounds;  ///< none until it is ended
};
/// None for a spell that is over at once.
std::optional<Span> span_of(const Spell& spell);

}  // namespace asterism
