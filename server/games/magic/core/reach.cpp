#include "games/magic/core/reach.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "base/containers.hpp"

namespace asterism {
namespace {

std::set<Card> choices_for(Corner corner, const Cards& held, const Cards& innate) {
  std::set<Card> choices;
  for (const Cards* cards : {&held, &innate}) {
    for (const Card card : *cards) {
      if (corner_of(card) == corner) choices.insert(card);
    }
  }
  return choices;
}

/// `spare` ends with the cards least missed.
std::optional<Laying> laying_of(Asterism asterism, Cards spare) {
  Laying laying{asterism.focus, asterism.fulcrum, asterism.cathexis, std::nullopt, std::nullopt};
  erase_one(spare, asterism.cathexis);
  if (!erase_one(spare, asterism.focus)) laying.focus_as = asterism.focus;
  if (!erase_one(spare, asterism.fulcrum)) laying.fulcrum_as = asterism.fulcrum;
  for (Card* card :
       {laying.focus_as ? &laying.focus : nullptr, laying.fulcrum_as ? &laying.fulcrum : nullptr}) {
    if (card == nullptr) continue;
    if (spare.empty()) return std::nullopt;
    *card = spare.back();
    spare.pop_back();
  }
  return laying;
}

}  // namespace

std::vector<Laying> layings_in_reach(const Cards& held, const Cards& innate) {
  Cards spare = held;
  std::sort(spare.begin(), spare.end());
  std::stable_partition(spare.begin(), spare.end(),
                        [](Card card) { return corner_of(card) == Corner::fulcrum; });

  std::vector<Laying> layings;
  for (const Card focus : choices_for(Corner::focus, held, innate)) {
    for (const Card fulcrum : choices_for(Corner::fulcrum, held, innate)) {
      for (const Card cathexis : choices_for(Corner::cathexis, held, {})) {
        if (const auto laying = laying_of({focus, fulcrum, cathexis}, spare)) layings.push_back(*laying);
      }
    }
  }
  return layings;
}

}  // namespace asterism
