#include "simulation/twin_mastery.hpp"

#include "simulation/twin_resolving.hpp"

namespace asterism {

void change_masteries(State& twin, Command& command, const Watched& watched) {
  for (const auto& [id, standing] : twin.play.standings) {
    if (!watched.is_ours(id)) twin.play.masteries[id].cantrips = {"Mending"};
  }
  auto* cast = get_if<CastCantrip>(&command);
  if (cast == nullptr || watched.is_ours(cast->character) || watched.move.seat == watched.watcher) return;
  if (spell_named(twin.spellbook.list, cast->spell).level != 0) return;
  if (watched.before.settings().discoveries == Discoveries::caster) {
    const Spell lookalike = lookalike_of(spell_named(twin.spellbook.list, cast->spell));
    twin.spellbook.list.catalogue.write(lookalike);
    cast->spell = lookalike.name;
  }
  twin.play.masteries[cast->character].cantrips.push_back(cast->spell);
}

}  // namespace asterism
