#include "simulation/twin_prep.hpp"

namespace asterism {

void change_prep(State& state, const Watched& watched) {
  for (Villain& villain : state.preparations.villains) {
    villain.dc = villain.dc == 7 ? 8 : 7;
    for (Signature& signature : villain.spells)
      signature = {"Twin's Signature", Asterism::at((signature.asterism.index() + 1) % asterism_count)};
  }
  const auto* giving = get_if<GiveParcel>(&watched.move.command);
  for (Parcel& parcel : state.preparations.parcels) {
    parcel.contents.name = "A twin's hoard";
    if (giving == nullptr || giving->parcel != parcel.id)
      parcel.contents = {parcel.contents.name, Cards{Major::tower}, parcel.contents.gold.value_or(0) + 1};
  }
}

bool attacks_us(const Watched& watched) {
  const Cast* cast = watched.cast();
  const Resolution* released =
      cast != nullptr ? find_by_id(watched.after.play.resolutions, cast->id) : nullptr;
  if (released == nullptr) return false;
  const SpellRolls& rolls = released->numbers.now;
  const auto is_ours = [&](const FighterId& target) { return watched.is_ours({target.value}); };
  return (rolls.attack || rolls.save || rolls.damage) &&
         find_where(released->aim.fighters, is_ours) != nullptr;
}

}  // namespace asterism
