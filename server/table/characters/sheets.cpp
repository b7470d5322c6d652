#include "table/characters/sheets.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/refusal.hpp"

namespace asterism {
namespace {

const Overrides& checked(const Overrides& overrides, const TableSettings& settings) {
  if (overrides.hand_size) checked_number(*overrides.hand_size, "A hand's size", 0, limits::hand);
  if (overrides.check_bonus)
    checked_number(*overrides.check_bonus, "A bonus", -limits::modifier, limits::modifier);
  if (overrides.casting_ability) require_attribute(settings, *overrides.casting_ability);
  const Cards innate = overrides.innate.value_or(Cards{});
  for (const Card card : innate) {
    require(card.is_major(), Code::bad_request, "Only a major can be innate, and ", card, " is a minor.");
    require(std::count(innate.begin(), innate.end(), card) == 1, Code::bad_request, "List ", card,
            " only once.");
  }
  return overrides;
}

template <class Value>
std::string overridden(const std::optional<Value>& value) {
  return value ? text(*value) : "the usual";
}

}  // namespace

Scores average_scores(const TableSettings& settings) {
  Scores scores;
  for (const std::string& attribute : settings.attributes) scores[attribute] = average_score;
  return scores;
}

CharacterSheet edited(CharacterSheet sheet, const UpdateCharacter& edits, const TableSettings& settings) {
  if (edits.name) sheet.name = checked_name(*edits.name, "A name");
  if (edits.class_) {
    const bool none = trimmed(*edits.class_).empty();
    sheet.class_ = none ? "" : lower_case(checked_line(*edits.class_, "A class", limits::name));
  }
  if (edits.level) sheet.level = checked_number(*edits.level, "A level", 1, limits::level);
  for (const auto& [attribute, score] : edits.abilities.value_or(Scores{})) {
    require_attribute(settings, attribute);
    sheet.abilities[attribute] = checked_number(score, settings.title_of(attribute), 1, limits::score);
  }
  if (edits.overrides) sheet.overrides = checked(*edits.overrides, settings);
  return sheet;
}

std::vector<std::string> changes_between(const CharacterSheet& before, const CharacterSheet& after,
                                         const TableSettings& settings) {
  std::vector<std::string> changes;
  const auto compare = [&](std::string_view what, const std::string& from, const std::string& to) {
    if (from == to) return;
    changes.push_back(text(what, " from ", from.empty() ? "none" : from, " to ", to.empty() ? "none" : to));
  };
  compare("name", text("“", before.name, "”"), text("“", after.name, "”"));
  compare("class", before.class_, after.class_);
  compare("level", text(before.level), text(after.level));
  for (const auto& [attribute, score] : after.abilities)
    compare(settings.title_of(attribute), text(score_of(before, attribute)), text(score));
  const Overrides& was = before.overrides;
  const Overrides& now = after.overrides;
  compare("hand size", overridden(was.hand_size), overridden(now.hand_size));
  const auto ability = [&](const Overrides& overrides) {
    return overrides.casting_ability ? settings.title_of(*overrides.casting_ability) : "the usual";
  };
  compare("casting ability", ability(was), ability(now));
  compare("innate arcana", overridden(was.innate), overridden(now.innate));
  compare("bonus to checks", overridden(was.check_bonus), overridden(now.check_bonus));
  return changes;
}

}  // namespace asterism
