// How much a spell deals or heals: "8d6 fire", "1d8 + mod", "2d8 bludgeoning + 4d6 cold".
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace asterism {

/// Dice of one kind, and what is added to them.
struct Portion {
  int dice = 0;
  int sides = 0;
  int bonus = 0;
  bool adds_modifier = false;  ///< the caster's
  std::string type;            ///< of damage, or whatever else is counted
};

using Amount = std::vector<Portion>;

/// Empty for blank text. `what` opens the refusal of text that is no amount.
Amount read_amount(std::string_view written, std::string_view what = "An amount");
/// As `read_amount` reads it.
std::string written_amount(const Amount& amount);
/// The dice and the bonus alone, as `roll_dice` reads them.
std::string notation_of(const Portion& portion);

}  // namespace asterism
