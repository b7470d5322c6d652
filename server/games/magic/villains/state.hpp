// Finding and changing the villains among the DM's preparations.
#pragma once

#include <string>
#include <string_view>

#include "games/magic/prep/state.hpp"

namespace asterism {

struct VillainPut {
  static constexpr std::string_view type = "villain.put";
  Villain villain;
  ASTERISM_STORED(villain)

  void apply_to(Preparations& prepared) const;
};

struct VillainErased {
  static constexpr std::string_view type = "villain.erased";
  std::string name;
  ASTERISM_STORED(name)

  void apply_to(Preparations& prepared) const;
};

using VillainEvents = TypeList<VillainPut, VillainErased>;

/// Whatever the letter case. Null if there is none.
const Villain* villain_called(const Villains& villains, std::string_view name);

}  // namespace asterism
