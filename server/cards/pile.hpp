// A pile is only a count of its cards. Chance picks at each draw, so there is no next card to give away.
#pragma once

#include <cstddef>

#include "cards/card.hpp"
#include "cards/chance.hpp"

namespace asterism {

class Pile {
 public:
  using value_type = Card;

  Pile() = default;
  explicit Pile(Cards cards);
  /// Whole decks, shuffled together.
  static Pile of_decks(int copies);

  std::size_t size() const { return cards_.size(); }
  bool empty() const { return cards_.empty(); }
  bool holds(Card card) const;

  /// Sorted, so that nothing shows the order in which the cards arrived.
  const Cards& cards() const { return cards_; }
  auto begin() const { return cards_.begin(); }
  auto end() const { return cards_.end(); }

  void add(Card card);
  /// False if the card is not here.
  [[nodiscard]] bool take(Card card);
  /// The pile must not be empty.
  Card draw(Chance& chance);

  bool operator==(const Pile&) const = default;

 private:
  Cards cards_;
};

}  // namespace asterism
