#include "table/characters/view.hpp"

#include "table/core/allegiance.hpp"
#include "table/core/settings.hpp"
#include "table/core/viewer.hpp"

namespace asterism {
namespace {

Scores scores_shown(const Viewer& viewer, const CharacterSheet& sheet) {
  const std::vector<std::string>& attributes = viewer.state().get<TableSettings>().attributes;
  Scores scores;
  scores.reserve(attributes.size());
  for (const std::string& attribute : attributes) scores[attribute] = score_of(sheet, attribute);
  return scores;
}

}  // namespace

SheetFacts SheetFacts::of(const Viewer& viewer, const Character& character) {
  const CharacterSheet& sheet = character.sheet;
  SheetFacts facts{.id = character.id,
                   .seat = character.seat,
                   .name = sheet.name,
                   .level = sheet.level,
                   .hidden = viewer.state().is_hidden(character.id),
                   .overrides = sheet.overrides,
                   .enemy = viewer.state().outline_of<Allegiance>(character.id).value()};
  if (!sheet.class_.empty()) facts.class_ = sheet.class_;
  facts.abilities = scores_shown(viewer, sheet);
  return facts;
}

std::vector<DepartedView> departed_view(const Viewer& viewer) {
  std::vector<DepartedView> views;
  const StateReader& state = viewer.state();
  for (const Character& character : state.roster().characters) {
    if (!viewer.remembers(character.id)) continue;
    const CharacterSheet& sheet = character.sheet;
    views.push_back({.id = character.id,
                     .seat = character.seat,
                     .name = sheet.name,
                     .level = sheet.level,
                     .abilities = scores_shown(viewer, sheet),
                     .hidden = state.left_behind<Visibility>(character.id)->hidden,
                     .fallen = state.left_behind<Fate>(character.id)->fallen.value_or(false)});
    if (!sheet.class_.empty()) views.back().class_ = sheet.class_;
  }
  return views;
}

std::vector<AttributeView> attributes_view(const Viewer& viewer) {
  std::vector<AttributeView> views;
  const auto& settings = viewer.state().get<TableSettings>();
  for (const std::string& id : settings.attributes) views.push_back({id, settings.title_of(id)});
  return views;
}

}  // namespace asterism
