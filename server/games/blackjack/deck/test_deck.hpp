// A deck for tests. It is known by the cards that are out, since all the others of its plan are in it.
#pragma once

#include "base/reflect.hpp"
#include "games/blackjack/deck/variants.hpp"

namespace asterism {

/// A deck's cards as a test takes them: one is an `ace` only if another card is to be drawn onto it.
struct SplitDeck {
  DeckCards left;  ///< never empty
  DeckCards out;   ///< in no order
  bool has_fool = false;
};

struct TestDeck {
  TestCards out;  ///< since the last shuffle, in the order drawn
  ASTERISM_STORED(out)

  SplitDeck split(const Variants& variants = {}) const;

  /// All that are out are the plan's, none twice, none a Fool, and some card is left.
  bool is_sound(const DeckPlan& plan = standard_plan()) const;

  bool operator==(const TestDeck&) const = default;
};

}  // namespace asterism
