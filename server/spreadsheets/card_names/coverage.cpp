#include "spreadsheets/card_names/coverage.hpp"

#include <array>

#include "base/text.hpp"

namespace asterism::spreadsheets {
namespace {

constexpr std::array corner_facets{facet::focus, facet::fulcrum, facet::cathexis};

const CardSet& cards_for(Corner corner) {
  static const auto sets = [] {
    std::array<CardSet, all_corners.size()> by_corner;
    for (const Card card : all_cards())
      by_corner[static_cast<std::size_t>(corner_of(card))].set(card.index());
    return by_corner;
  }();
  return sets[static_cast<std::size_t>(corner)];
}

}  // namespace

std::string name_of_facets(Facets facets) {
  std::vector<std::string> names;
  if ((facets & facet::focus) != 0) names.emplace_back("focus");
  if ((facets & facet::fulcrum) != 0) names.emplace_back("fulcrum");
  if ((facets & facet::cathexis) == facet::cathexis) names.emplace_back("cathexis");
  if ((facets & facet::cathexis) == facet::suit) names.emplace_back("suit");
  if ((facets & facet::cathexis) == facet::rank) names.emplace_back("rank");
  return listed(names);
}

int corners_in(Facets facets) {
  int corners = 0;
  for (const Facets corner : corner_facets) corners += (facets & corner) != 0 ? 1 : 0;
  return corners;
}

Coverage& Coverage::operator&=(const Coverage& other) {
  cards &= other.cards;
  named |= other.named;
  open |= other.open;
  return *this;
}

void Coverage::choose(Corner corner, const CardSet& choice, Facets facets) {
  if ((named & corner_facets[static_cast<std::size_t>(corner)]) == 0) cards &= ~cards_for(corner);
  cards |= choice;
  named |= facets;
}

std::size_t Coverage::size() const {
  std::size_t product = 1;
  for (const Corner corner : all_corners) product *= (cards & cards_for(corner)).count();
  return product;
}

std::vector<Asterism> Coverage::asterisms() const {
  std::array<Cards, all_corners.size()> chosen;
  for (std::size_t index = 0; index < deck_size; ++index) {
    if (cards[index]) chosen[static_cast<std::size_t>(corner_of(Card(index)))].push_back(Card(index));
  }
  std::vector<Asterism> all;
  for (const Card focus : chosen[0]) {
    for (const Card fulcrum : chosen[1]) {
      for (const Card cathexis : chosen[2]) all.push_back({focus, fulcrum, cathexis});
    }
  }
  return all;
}

}  // namespace asterism::spreadsheets
