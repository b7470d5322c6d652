// The check that redirects, cancels or channels a spell.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cards/chance.hpp"
#include "cards/edge.hpp"
#include "cards/test_card.hpp"

namespace asterism {

inline constexpr int d20 = 20;

struct CheckTerms {
  std::string ability;
  int modifier = 0;  ///< the ability's, with any bonus from the DM
  std::optional<Edge> edge;
  int dc = 0;
  ASTERISM_SHOWN(ability, modifier, edge, dc)
};

struct CheckResult {
  CheckTerms terms;
  std::vector<int> rolls;          ///< none when the check was drawn
  std::optional<int> total;        ///< of the die that was kept
  std::optional<TestCards> cards;  ///< when it was drawn
  bool success = false;
  std::optional<CardFaces> faces;  ///< of those cards that were not as printed
  ASTERISM_SHOWN(terms, rolls, total, cards, success, faces)
};

CheckResult roll_check(const CheckTerms& terms, Chance& chance);
/// With a real die, the player has already kept the better or worse of two.
CheckResult judge_check(const CheckTerms& terms, int face);

/// The target of a check drawn as a Tarot Blackjack test: how many faces of a d20 would succeed.
int tarot_target(const CheckTerms& terms);
/// From 0 to 1.
double chance_on_d20(const CheckTerms& terms);

}  // namespace asterism
