#include "table/characters/view.hpp"

#include "table/core/settings.hpp"
#include "table/core/viewer.hpp"

namespace asterism {

SheetFacts SheetFacts::of(const Viewer& viewer, const Character& character) {
  const CharacterSheet& sheet = character.sheet;
  SheetFacts facts{.id = character.id,
                   .seat = character.seat,
                   .name = sheet.name,
                   .level = sheet.level,
                   .hidden = viewer.state().is_hidden(character.id),
                   .overrides = sheet.overrides};
  if (!sheet.class_.empty()) facts.class_ = sheet.class_;
  const std::vector<std::string>& attributes = viewer.state().get<TableSettings>().attributes;
  facts.abilities.reserve(attributes.size());
  for (const std::string& attribute : attributes) facts.abilities[attribute] = score_of(sheet, attribute);
  return facts;
}

std::vector<AttributeView> attributes_view(const Viewer& viewer) {
  std::vector<AttributeView> views;
  const auto& settings = viewer.state().get<TableSettings>();
  for (const std::string& id : settings.attributes) views.push_back({id, settings.title_of(id)});
  return views;
}

}  // namespace asterism
