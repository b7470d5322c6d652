#include "games/magic/villains/state.hpp"

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "base/unicode.hpp"

namespace asterism {

void VillainPut::apply_to(Preparations& prepared) const {
  Villains& villains = prepared.villains;
  for (const Signature& signature : villain.spells) {
    require(signature.asterism.is_well_formed(), Code::damaged,
            "A signature spell has cards that make no asterism.");
  }
  if (Villain* old = find_where(villains, [&](const Villain& each) { return each.name == villain.name; })) {
    *old = villain;
  } else {
    villains.push_back(villain);
  }
}

void VillainErased::apply_to(Preparations& prepared) const {
  std::erase_if(prepared.villains, [&](const Villain& each) { return each.name == name; });
}

const Villain* villain_called(const Villains& villains, std::string_view name) {
  const std::string key = folded(name);
  return find_where(villains, [&](const Villain& each) { return folded(each.name) == key; });
}

}  // namespace asterism
