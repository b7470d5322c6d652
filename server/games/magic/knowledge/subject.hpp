#pragma once

#include <compare>
#include <optional>
#include <string>

#include "games/magic/spells/family.hpp"

namespace asterism {

/// What a journal entry is about: one asterism or, without a rank, its whole family.
struct Subject {
  Card focus;
  Card fulcrum;
  Suit suit = Suit::swords;
  std::optional<int> rank;
  ASTERISM_SHOWN(focus, fulcrum, suit, rank)

  static Subject of(Asterism asterism) {
    return {asterism.focus, asterism.fulcrum, asterism.cathexis.suit(), asterism.cathexis.rank()};
  }

  Family family() const { return {focus, fulcrum, suit}; }
  /// Of a well-formed subject.
  std::optional<Asterism> asterism() const {
    return rank ? std::optional(family().with_rank(*rank)) : std::nullopt;
  }
  bool is_well_formed() const {
    return family().is_well_formed() && (!rank || (*rank >= rank::ace && *rank <= rank::king));
  }

  auto operator<=>(const Subject&) const = default;
};

/// Refuses cards in the wrong corners, and a rank or a suit that no minor has.
void check_subject(const Subject& subject);

/// "the Hermit, Strength and the Five of Wands", or "the Hermit, Strength and the Wands".
void append_to(std::string& out, const Subject& subject);

}  // namespace asterism
