#include "games/magic/mastery/view.hpp"

#include "games/magic/core/settings.hpp"
#include "games/magic/lore/view.hpp"

namespace asterism {

boost::container::flat_map<CharacterId, std::vector<CantripView>> cantrips_view(const Viewer& viewer) {
  boost::container::flat_map<CharacterId, std::vector<CantripView>> views;
  if (viewer.state().get<MagicSettings>().mastery == Switch::off) return views;
  for (const Character* caster : viewer.kept_characters()) {
    for (const Spell& spell : cantrips_of(viewer.state(), *caster)) {
      views[caster->id].push_back({spell.name, spell.purpose, spell.range, spell.digest,
                                   told_figures(spell, caster_figures(caster->sheet))});
    }
  }
  return views;
}

MasteryProgress answer(const Viewer& viewer, const DocumentStore& /*documents*/, const MasteryQuery& query) {
  const CharacterId reader = reader_of(viewer, query.character);
  MasteryProgress progress;
  for (std::size_t index = 0; index < family_count; ++index) {
    if (const int casts = casts_from(viewer.state(), reader, Family::at(index)))
      progress.families.push_back({Family::at(index), casts});
  }
  return progress;
}

}  // namespace asterism
