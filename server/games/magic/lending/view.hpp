// What a seat sees of loans. It is the same for all, so that asking tells nobody who could answer.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/magic/lending/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

struct LoanView {
  LoanId id;
  CharacterId character;
  Corner corner = Corner::fulcrum;
  std::string target;
  std::optional<LentCard> lent;
  ASTERISM_SHOWN(id, character, corner, target, lent)
};

std::vector<LoanView> loans_view(const Viewer& viewer);

struct LendingSections {
  Section<loans_view> loans;
  ASTERISM_SHOWN(loans)
};

}  // namespace asterism
