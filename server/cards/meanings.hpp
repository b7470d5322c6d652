// What each card has traditionally stood for. Common knowledge: every seat may read it.
#pragma once

#include <string_view>

#include "cards/card.hpp"

namespace asterism {

struct Meaning {
  std::string_view keywords;  ///< "beginnings, trust, a leap"
  std::string_view sentence;  ///< an image that the table can turn into story
};

Meaning meaning_of(Card card);

}  // namespace asterism
