// What is written down about a character, and the numbers that follow from it.
#pragma once

#include <boost/container/flat_map.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/wrappers.hpp"
#include "cards/card.hpp"

namespace asterism {

using CharacterId = Id<struct CharacterTag>;
using Scores = boost::container::flat_map<std::string, int>;

/// The DM's word against the class table, for multiclassing and homebrew.
struct Overrides {
  std::optional<int> hand_size;
  std::optional<std::string> casting_ability;
  std::optional<Cards> innate;
  std::optional<int> check_bonus;  ///< added to every redirect, cancel and channel
  ASTERISM_SHOWN(hand_size, casting_ability, innate, check_bonus)
};

struct CharacterSheet {
  std::string name;
  std::string class_;  ///< lower case, and empty for none
  int level = 1;
  Scores abilities;
  Overrides overrides;
  ASTERISM_STORED(name, class_, level, abilities, overrides)
};

inline constexpr int average_score = 10;

/// The six abilities of fifth edition, which are a campaign's attributes unless it names its own.
std::vector<std::string> usual_attributes();
/// "Wisdom" for "wis". A campaign's own attribute keeps its name.
std::string attribute_title(std::string_view attribute);

/// An attribute that the campaign gained after the sheet was written is average.
int score_of(const CharacterSheet& sheet, const std::string& attribute);
int ability_modifier(int score);
int proficiency_bonus(int level);

}  // namespace asterism
