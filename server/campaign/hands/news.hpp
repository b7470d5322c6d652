// What the table is told of the spell cards. Faces are only for those who may see them.
#pragma once

#include <optional>
#include <string>

#include "campaign/topic.hpp"
#include "magic/tableau.hpp"

namespace asterism {

struct HandDealt {
  static constexpr std::string_view type = "hand.dealt";
  static constexpr Topic topic = Topic::cards;
  CharacterId character;
  int count = 0;
  std::optional<Cards> cards;
  ASTERISM_SHOWN(character, count, cards)
};

struct HandDiscarded {
  static constexpr std::string_view type = "hand.discarded";
  static constexpr Topic topic = Topic::cards;
  CharacterId character;
  int count = 0;
  std::optional<Cards> cards;
  ASTERISM_SHOWN(character, count, cards)
};

struct CardMoved {
  static constexpr std::string_view type = "card.moved";
  static constexpr Topic topic = Topic::cards;
  std::optional<Card> card;
  std::string from;
  std::string to;
  ASTERISM_SHOWN(card, from, to)
};

struct DeckShuffled {
  static constexpr std::string_view type = "deck.shuffled";
  static constexpr Topic topic = Topic::cards;
  DeckId deck;
  ASTERISM_SHOWN(deck)
};

/// A draw came up short.
struct DeckExhausted {
  static constexpr std::string_view type = "deck.exhausted";
  static constexpr Topic topic = Topic::cards;
  DeckId deck;
  int short_by = 0;
  ASTERISM_SHOWN(deck, short_by)
};

struct AdventureBegan {
  static constexpr std::string_view type = "adventure.began";
  static constexpr Topic topic = Topic::table;
  ASTERISM_SHOWN()
};

using HandNews = TypeList<HandDealt, HandDiscarded, CardMoved, DeckShuffled, DeckExhausted, AdventureBegan>;

}  // namespace asterism
