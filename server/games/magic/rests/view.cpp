#include "games/magic/rests/view.hpp"

#include "games/magic/core/settings.hpp"
#include "table/core/viewer.hpp"

namespace asterism {
namespace {

std::vector<CharacterId> owed_the_refill_of(RestKind rest, const Viewer& viewer) {
  std::vector<CharacterId> owed;
  if (!viewer.state().get<MagicSettings>().has_hands()) return owed;
  for (const Character* character : viewer.characters()) {
    if (viewer.state().standing<Stamina>(character->id).keeps_refill_of(rest)) owed.push_back(character->id);
  }
  return owed;
}

}  // namespace

Nullable<RestView> rest_view(const Viewer& viewer) {
  const Rest& rest = viewer.state().get<Rest>();
  return rest ? Nullable<RestView>(RestView{*rest}) : std::nullopt;
}

std::vector<CharacterId> free_refills_view(const Viewer& viewer) {
  return owed_the_refill_of(RestKind::long_, viewer);
}

std::vector<CharacterId> kept_refills_view(const Viewer& viewer) {
  return viewer.state().get<Rest>() ? std::vector<CharacterId>()
                                    : owed_the_refill_of(RestKind::short_, viewer);
}

StaminaFacts StaminaFacts::of(const Viewer& viewer, const Character& character) {
  return {hit_dice_left(character.sheet, {viewer.state().outline_of<Stamina>(character.id).value()})};
}

}  // namespace asterism
