// What a class and a level give a caster.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/magic/spells/figures.hpp"
#include "table/core/sheet.hpp"

namespace asterism {

struct CasterClass {
  std::string_view name;
  int hand;  ///< at level 1
  Card innate;
  std::string_view casting_ability;
  ASTERISM_SHOWN(name, hand, innate, casting_ability)
};

inline constexpr std::array<CasterClass, 8> caster_classes{{
    {"bard", 7, Major::lovers, "cha"},
    {"cleric", 9, Major::high_priestess, "wis"},
    {"druid", 9, Major::hermit, "wis"},
    {"paladin", 7, Major::justice, "cha"},
    {"ranger", 7, Major::chariot, "wis"},
    {"sorcerer", 9, Major::fool, "cha"},
    {"warlock", 9, Major::emperor, "cha"},
    {"wizard", 9, Major::magician, "int"},
}};

inline constexpr std::array hand_growth_levels{4, 8, 14};
inline constexpr std::array extra_arcana_levels{5, 13, 17};

struct ExtraArcanum {
  int level = 0;
  Card card;
  ASTERISM_SHOWN(level, card)
};

/// The DM's table of further innate arcana, by class.
using ExtraArcana = std::map<std::string, std::vector<ExtraArcanum>>;

/// Null for a class that holds no hand.
const CasterClass* caster_class(std::string_view name);

int hand_max(const CharacterSheet& sheet);
Cards innate_arcana(const CharacterSheet& sheet, const ExtraArcana& extra);
std::string casting_ability(const CharacterSheet& sheet);
int spell_attack_bonus(const CharacterSheet& sheet);
int spell_save_dc(const CharacterSheet& sheet);
CasterFigures caster_figures(const CharacterSheet& sheet);

/// The highest level reached at which the class may gain an arcanum and the DM's table names none.
std::optional<int> unfilled_arcana_level(const CharacterSheet& sheet, const ExtraArcana& extra);

}  // namespace asterism
