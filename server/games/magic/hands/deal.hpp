// Drawing cards into a hand. Nothing here changes the tableau: it says which moves would.
#pragma once

#include <vector>

#include "cards/chance.hpp"
#include "games/magic/hands/tableau.hpp"

namespace asterism {

struct DealTerms {
  int count = 0;
  bool fulcrum_guarantee = false;
};

struct Deal {
  std::vector<CardsMoved> moves;
  Cards drawn;
  bool reshuffled = false;  ///< the pile ran out, and the discards were shuffled in
  int short_by = 0;         ///< cards that neither pile could give
};

/// The character must have a hand.
Deal deal(const Tableau& tableau, const CharacterId& character, DealTerms terms, Chance& chance);

}  // namespace asterism
