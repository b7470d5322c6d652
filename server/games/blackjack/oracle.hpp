// One card from a whole standard deck: for its meaning alone, or in place of a d6. No test deck is touched.
#pragma once

#include <optional>
#include <string>

#include "cards/card.hpp"
#include "table/core/game.hpp"

namespace asterism {

/// From 1 to 6, each for 13 cards.
int band_of(Card card);

struct DrawOracle {
  static constexpr std::string_view type = "oracle.draw";
  static constexpr Who who = Who::player;
  std::optional<int> in_six;
  std::optional<std::string> reason;
  std::optional<bool> secret;
  std::optional<Cards> cards;  ///< the one that was drawn from a real deck, unless the app is to draw
  ASTERISM_SHOWN(in_six, reason, secret, cards)
};

void decide(Decision& decision, const DrawOracle& command);

struct OracleDrawn {
  static constexpr std::string_view type = "oracle.drawn";
  static constexpr Topic topic = Topic::tests;
  bool secret = false;
  std::string name;  ///< of the seat that drew
  std::optional<std::string> reason;
  Card card;
  std::optional<int> in_six;
  std::optional<int> band;      ///< with `in_six`
  std::optional<bool> success;  ///< with `in_six`
  std::optional<std::string> theme;
  std::string keywords;
  std::string meaning;
  ASTERISM_SHOWN(secret, name, reason, card, in_six, band, success, theme, keywords, meaning)
};

}  // namespace asterism
