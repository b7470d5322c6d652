// The DM's hand on the spell cards.
#pragma once

#include <optional>
#include <string>

#include "games/magic/hands/tableau.hpp"
#include "table/core/game.hpp"

namespace asterism {

/// A place is `pile:<deck>`, `discard:<deck>` or `hand:<character>`.
struct MoveCard {
  static constexpr std::string_view type = "card.move";
  static constexpr Who who = Who::dm;
  Card card;
  std::string from;
  std::string to;
  ASTERISM_SHOWN(card, from, to)
};

struct DrawCards {
  static constexpr std::string_view type = "hand.draw";
  static constexpr Who who = Who::dm;
  CharacterId character;
  int count = 0;
  ASTERISM_SHOWN(character, count)
};

struct DiscardCards {
  static constexpr std::string_view type = "hand.discard";
  static constexpr Who who = Who::dm;
  CharacterId character;
  Cards cards;
  ASTERISM_SHOWN(character, cards)
};

/// Shuffles its discards into its pile.
struct ShuffleDeck {
  static constexpr std::string_view type = "deck.shuffle";
  static constexpr Who who = Who::dm;
  DeckId deck;
  ASTERISM_SHOWN(deck)
};

using HandCommands = TypeList<MoveCard, DrawCards, DiscardCards, ShuffleDeck>;

void decide(Decision& decision, const MoveCard& command);
void decide(Decision& decision, const DrawCards& command);
void decide(Decision& decision, const DiscardCards& command);
void decide(Decision& decision, const ShuffleDeck& command);

// What the table is told of the spell cards. Faces are only for those who may see them.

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

using HandNews = TypeList<HandDealt, HandDiscarded, CardMoved, DeckShuffled, DeckExhausted>;

}  // namespace asterism
