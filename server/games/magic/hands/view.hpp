// What a seat sees of hands and decks.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "games/magic/hands/tableau.hpp"
#include "table/core/game.hpp"

namespace asterism {

struct DeckView {
  std::size_t pile = 0;
  std::size_t discard = 0;
  std::optional<Cards> discarded;  ///< for the DM
  ASTERISM_SHOWN(pile, discard, discarded)
};

std::map<CharacterId, Cards> hands_view(const Viewer& viewer);
std::map<CharacterId, std::size_t> hand_counts_view(const Viewer& viewer);
/// Why a hand that the seat sees cannot cast.
std::map<CharacterId, std::string> obstacles_view(const Viewer& viewer);
std::map<DeckId, DeckView> decks_view(const Viewer& viewer);
std::vector<CasterClass> classes_view(const Viewer& viewer);

struct HandSections {
  Section<hands_view> hands;
  Section<hand_counts_view> hand_counts;
  Section<obstacles_view> obstacles;
  Section<decks_view> decks;
  Section<classes_view> classes;
  ASTERISM_SHOWN(hands, hand_counts, obstacles, decks, classes)
};

struct CasterFacts {
  int hand_max = 0;
  Nullable<DeckId> deck;
  Cards innate;
  std::string casting_ability;
  int save_dc = 0;
  int attack_bonus = 0;
  std::optional<int> arcana_due;  ///< reminds the DM of a level at which the class may gain an arcanum
  bool awaits_deal = false;       ///< a caster who has no hand or lore until the DM sends `hand.deal`
  ASTERISM_SHOWN(hand_max, deck, innate, casting_ability, save_dc, attack_bonus, arcana_due, awaits_deal)

  static CasterFacts of(const Viewer& viewer, const Character& character);
};

}  // namespace asterism
