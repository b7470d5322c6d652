#pragma once

#include "games/magic/artifacts/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

/// What is left in a departed character's satchel and purse, for its player and the DM.
struct EstateQuery {
  static constexpr std::string_view type = "estate";
  static constexpr Who who = Who::player;
  using Answer = Goods;
  CharacterId character;
  ASTERISM_SHOWN(character)
};

Goods answer(const Viewer& viewer, const DocumentStore& documents, const EstateQuery& query);

}  // namespace asterism
