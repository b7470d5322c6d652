// The villains, which only the DM sees.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/magic/villains/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

struct SignatureView {
  std::string spell;
  std::optional<Asterism> asterism;  ///< none if the list has changed under it; the next cast finds others
  Showing showing = Showing::withheld;
  ASTERISM_SHOWN(spell, asterism, showing)
};

struct VillainView {
  std::string name;
  std::vector<SignatureView> spells;
  std::optional<int> dc;
  std::optional<int> level;
  ASTERISM_SHOWN(name, spells, dc, level)
};

std::vector<VillainView> villains_view(const Viewer& viewer);

struct VillainSections {
  Section<villains_view> villains;
  ASTERISM_SHOWN(villains)
};

}  // namespace asterism
