// A deck for tests. It is known by the cards that are out, since all the others are in it.
#pragma once

#include "base/reflect.hpp"
#include "cards/card.hpp"
#include "cards/chance.hpp"

namespace asterism {

struct TestDeck {
  Cards out;  ///< since the last shuffle, in the order drawn
  ASTERISM_STORED(out)

  /// Never empty: the Fool is always among them.
  Cards left() const;

  /// The card stays out, unless it is the Fool, who shuffles the whole deck.
  Card draw(Chance& chance);

  /// No card is out twice, and the Fool is not out at all.
  bool is_sound() const;

  bool operator==(const TestDeck&) const = default;
};

}  // namespace asterism
