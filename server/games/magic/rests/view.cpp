#include "games/magic/rests/view.hpp"

#include "games/magic/core/settings.hpp"
#include "table/core/viewer.hpp"

namespace asterism {

Nullable<RestView> rest_view(const Viewer& viewer) {
  const Rest& rest = viewer.state().get<Rest>();
  return rest ? Nullable<RestView>(RestView{*rest}) : std::nullopt;
}

std::vector<CharacterId> free_refills_view(const Viewer& viewer) {
  std::vector<CharacterId> owed;
  if (!viewer.state().get<MagicSettings>().has_hands()) return owed;
  for (const Character* character : viewer.characters()) {
    if (viewer.state().standing<Stamina>(character->id).free_refill) owed.push_back(character->id);
  }
  return owed;
}

StaminaFacts StaminaFacts::of(const Viewer& viewer, const Character& character) {
  return {hit_dice_left(character.sheet, viewer.state().standing<Stamina>(character.id))};
}

}  // namespace asterism
