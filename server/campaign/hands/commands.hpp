// The DM's hand on the spell cards.
#pragma once

#include <string>

#include "campaign/who.hpp"
#include "magic/tableau.hpp"

namespace asterism {

class Turn;

ASTERISM_ENUM(OldHands, keep, deal)

/// A place is `pile:<deck>`, `discard:<deck>` or `hand:<character>`.
struct MoveCard {
  static constexpr std::string_view type = "card.move";
  static constexpr Who who = Who::dm;
  Card card;
  std::string from;
  std::string to;
  ASTERISM_SHOWN(card, from, to)
};

/// The old hand goes back into the pile first.
struct DealHand {
  static constexpr std::string_view type = "hand.deal";
  static constexpr Who who = Who::dm;
  CharacterId character;
  ASTERISM_SHOWN(character)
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

struct BeginAdventure {
  static constexpr std::string_view type = "adventure.begin";
  static constexpr Who who = Who::dm;
  OldHands hands = OldHands::keep;
  ASTERISM_SHOWN(hands)
};

using HandCommands = TypeList<MoveCard, DealHand, DrawCards, DiscardCards, ShuffleDeck, BeginAdventure>;

void decide(Turn& turn, const MoveCard& command);
void decide(Turn& turn, const DealHand& command);
void decide(Turn& turn, const DrawCards& command);
void decide(Turn& turn, const DiscardCards& command);
void decide(Turn& turn, const ShuffleDeck& command);
void decide(Turn& turn, const BeginAdventure& command);

}  // namespace asterism
