#include "games/magic/core/check.hpp"

#include <algorithm>

namespace asterism {

CheckResult roll_check(const CheckTerms& terms, Chance& chance) {
  std::vector<int> rolls{chance.roll(d20)};
  if (terms.edge) rolls.push_back(chance.roll(d20));
  const auto [worse, better] = std::minmax(rolls.front(), rolls.back());
  CheckResult result = judge_check(terms, terms.edge == Edge::advantage ? better : worse);
  result.rolls = rolls;
  return result;
}

CheckResult judge_check(const CheckTerms& terms, int face) {
  const int total = face + terms.modifier;
  return {.terms = terms, .rolls = {face}, .total = total, .success = total >= terms.dc};
}

int tarot_target(const CheckTerms& terms) {
  return d20 + 1 + terms.modifier - terms.dc;
}

double chance_on_d20(const CheckTerms& terms) {
  const int faces = std::clamp(tarot_target(terms), 0, d20);
  const int misses = d20 - faces;
  int pairs = faces * d20;
  if (terms.edge == Edge::advantage) pairs = d20 * d20 - misses * misses;
  if (terms.edge == Edge::disadvantage) pairs = faces * faces;
  return static_cast<double>(pairs) / (d20 * d20);
}

}  // namespace asterism
