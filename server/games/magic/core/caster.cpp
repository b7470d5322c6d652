#include "games/magic/core/caster.hpp"

#include <algorithm>
#include <span>

#include "base/containers.hpp"

namespace asterism {
namespace {

std::span<const ExtraArcanum> rows_for(const CharacterSheet& sheet, const ExtraArcana& extra) {
  const auto* rows = find_in(extra, sheet.class_);
  return rows != nullptr ? std::span(*rows) : std::span<const ExtraArcanum>();
}

}  // namespace

const CasterClass* caster_class(std::string_view name) {
  return find_where(caster_classes, [&](const CasterClass& known) { return known.name == name; });
}

int hand_max(const CharacterSheet& sheet) {
  if (sheet.overrides.hand_size) return *sheet.overrides.hand_size;
  const CasterClass* known = caster_class(sheet.class_);
  if (known == nullptr) return 0;
  const auto reached = [&](int level) { return sheet.level >= level; };
  return known->hand +
         static_cast<int>(std::count_if(hand_growth_levels.begin(), hand_growth_levels.end(), reached));
}

Cards innate_arcana(const CharacterSheet& sheet, const ExtraArcana& extra) {
  if (sheet.overrides.innate) return *sheet.overrides.innate;
  Cards innate;
  if (const CasterClass* known = caster_class(sheet.class_)) innate.push_back(known->innate);
  for (const ExtraArcanum& row : rows_for(sheet, extra)) {
    if (sheet.level >= row.level && !contains(innate, row.card)) innate.push_back(row.card);
  }
  return innate;
}

std::string casting_ability(const CharacterSheet& sheet) {
  if (sheet.overrides.casting_ability) return *sheet.overrides.casting_ability;
  const CasterClass* known = caster_class(sheet.class_);
  return std::string(known != nullptr ? known->casting_ability : "int");
}

int spell_attack_bonus(const CharacterSheet& sheet) {
  return caster_figures(sheet).attack;
}

int spell_save_dc(const CharacterSheet& sheet) {
  return caster_figures(sheet).dc;
}

CasterFigures caster_figures(const CharacterSheet& sheet) {
  const int modifier = ability_modifier(score_of(sheet, casting_ability(sheet)));
  const int attack = proficiency_bonus(sheet.level) + modifier;
  return {.level = sheet.level, .modifier = modifier, .attack = attack, .dc = 8 + attack};
}

std::optional<int> unfilled_arcana_level(const CharacterSheet& sheet, const ExtraArcana& extra) {
  if (caster_class(sheet.class_) == nullptr || sheet.overrides.innate) return std::nullopt;
  const std::span<const ExtraArcanum> rows = rows_for(sheet, extra);
  std::optional<int> unfilled;
  for (const int level : extra_arcana_levels) {
    const auto fills_it = [&](const ExtraArcanum& row) { return row.level == level; };
    if (sheet.level >= level && find_where(rows, fills_it) == nullptr) unfilled = level;
  }
  return unfilled;
}

}  // namespace asterism
