#include "games/magic/villains/view.hpp"

#include "games/magic/spells/spellbook.hpp"
#include "games/magic/villains/signatures.hpp"

namespace asterism {

std::vector<VillainView> villains_view(const Viewer& viewer) {
  std::vector<VillainView> views;
  if (!viewer.is_dm()) return views;
  for (const Villain& villain : viewer.state().get<Preparations>().villains) {
    VillainView& view = views.emplace_back(VillainView{villain.name, {}, villain.dc, villain.level});
    for (const Signature& signature : villain.spells) {
      const bool holds = is_true(signature, viewer.state().get<Spellbook>().list);
      view.spells.push_back(
          {signature.spell, holds ? std::optional(signature.asterism) : std::nullopt, signature.showing});
    }
  }
  return views;
}

}  // namespace asterism
