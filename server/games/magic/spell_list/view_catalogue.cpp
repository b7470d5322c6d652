// The console's queries about spells rather than asterisms.
#include <map>
#include <utility>

#include "base/containers.hpp"
#include "games/magic/spell_list/taught.hpp"
#include "games/magic/spell_list/view.hpp"
#include "games/magic/spells/built_in.hpp"
#include "games/magic/spells/import.hpp"

namespace asterism {
namespace {

SpellOrigin origin_of(const Catalogue& catalogue, const std::string& name) {
  const bool is_built_in = find_built_in(name) != nullptr;
  if (catalogue.find_own(name)) return is_built_in ? SpellOrigin::changed : SpellOrigin::own;
  return is_built_in ? SpellOrigin::built_in : SpellOrigin::named;
}

}  // namespace

CatalogueLines answer(const Viewer& viewer, const DocumentStore& /*documents*/,
                      const CatalogueQuery& /*query*/) {
  const SpellList& list = list_seen_by(viewer);
  std::map<std::string, CatalogueLine> lines;
  const auto line_for = [&](std::string_view name) -> CatalogueLine& {
    const auto [place, is_new] = lines.try_emplace(list.catalogue.identity_of(name));
    if (is_new) {
      const Spell spell = spell_named(list, name);
      place->second = {brief_of(spell), spell.classes, origin_of(list.catalogue, spell.name)};
    }
    return place->second;
  };

  for (const Spell* spell : list.catalogue.all()) line_for(spell->name);
  for (const std::string& name : list.tuning.banned) line_for(name).banned = true;
  for (std::size_t index = 0; index < asterism_count; ++index) {
    const std::string_view name = list.entries.spell_at(Asterism::at(index));
    if (!name.empty()) ++line_for(name).uses;
  }

  CatalogueLines catalogue;
  for (auto& [key, line] : lines) catalogue.spells.push_back(std::move(line));
  return catalogue;
}

SpellDetails answer(const Viewer& viewer, const DocumentStore& /*documents*/, const SpellQuery& query) {
  const SpellList& list = list_seen_by(viewer);
  const Spell spell = spell_named(list, checked_spell_name(list.catalogue, query.name));
  const std::string key = list.catalogue.identity_of(spell.name);
  const auto is_this_spell = [&](const std::string& name) { return list.catalogue.identity_of(name) == key; };
  SpellDetails details{.spell = spell,
                       .origin = origin_of(list.catalogue, spell.name),
                       .banned = find_where(list.tuning.banned, is_this_spell) != nullptr,
                       .capped = spell.level.value_or(0) > list.level_cap(),
                       .bar = SpellLimits(list).bar_on(spell.name)};
  const AsterismSet discovered = discovered_asterisms(viewer.state());
  for (const Asterism asterism : asterisms_of(list, spell.name)) {
    details.asterisms.push_back({asterism, discovered.contains(asterism)});
  }
  return details;
}

}  // namespace asterism
