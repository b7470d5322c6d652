#include "table/core/sheet.hpp"

#include <array>

#include "base/containers.hpp"
#include "base/text.hpp"

namespace asterism {
namespace {

struct Ability {
  std::string_view id;
  std::string_view title;
};

constexpr std::array<Ability, 6> abilities{{{"str", "Strength"},
                                            {"dex", "Dexterity"},
                                            {"con", "Constitution"},
                                            {"int", "Intelligence"},
                                            {"wis", "Wisdom"},
                                            {"cha", "Charisma"}}};

}  // namespace

std::vector<std::string> usual_attributes() {
  std::vector<std::string> ids;
  ids.reserve(abilities.size());
  for (const Ability& ability : abilities) ids.emplace_back(ability.id);
  return ids;
}

std::string attribute_title(std::string_view attribute) {
  const Ability* usual = find_by_id(abilities, attribute);
  return capitalised(std::string(usual != nullptr ? usual->title : attribute));
}

int score_of(const CharacterSheet& sheet, const std::string& attribute) {
  const auto* score = find_where(sheet.abilities, [&](const auto& each) { return each.first == attribute; });
  return score != nullptr ? score->second : average_score;
}

int ability_modifier(int score) {
  return score / 2 - average_score / 2;
}

int proficiency_bonus(int level) {
  return 2 + (level - 1) / 4;
}

}  // namespace asterism
