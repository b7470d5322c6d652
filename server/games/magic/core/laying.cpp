#include "games/magic/core/laying.hpp"

#include <algorithm>
#include <array>

#include "base/containers.hpp"
#include "base/refusal.hpp"

namespace asterism {
namespace {

std::string_view where_it_goes(Card card) {
  constexpr std::array<std::string_view, 3> sentences{" is a focus; it goes on the left.",
                                                      " is a fulcrum; it goes on the right.",
                                                      " is a minor; it goes on top, as the cathexis."};
  return sentences[static_cast<std::size_t>(corner_of(card))];
}

bool has_one_for(Corner corner, const Cards& cards) {
  return std::any_of(cards.begin(), cards.end(), [&](Card card) { return corner_of(card) == corner; });
}

void append_laid(std::string& out, Card card, std::optional<Card> stands_for) {
  append_to(out, card);
  if (stands_for) append_to(out += " as ", *stands_for);
}

bool inverts_when_healing(Card card) {
  return card == Major::death || card == Major::hanged_man;
}

}  // namespace

void append_to(std::string& out, const Laying& laying) {
  append_laid(out, laying.focus, laying.focus_as);
  append_laid(out += ", ", laying.fulcrum, laying.fulcrum_as);
  append_to(out += " and ", laying.cathexis);
}

void check_corners(const Laying& laying, const Cards& innate) {
  for (const std::optional<Card>& arcanum : {laying.focus_as, laying.fulcrum_as}) {
    if (arcanum && !contains(innate, *arcanum)) {
      refuse(Code::illegal_move, "No card can stand in for ", *arcanum,
             ", which is not this caster's innate arcana.");
    }
  }
  for (const Corner corner : all_corners) {
    const Card card = laying.asterism()[corner];
    if (corner_of(card) != corner) refuse(Code::illegal_move, capitalised(text(card, where_it_goes(card))));
  }
}

void require_different(const Laying& laying) {
  const Cards cards = laying.cards();
  for (const Card card : cards) {
    require(std::count(cards.begin(), cards.end(), card) == 1, Code::illegal_move, capitalised(text(card)),
            " is named twice. A spell takes three different cards.");
  }
}

std::optional<std::string> obstacle_to_casting(const Cards& hand, const Cards& innate, bool gathering) {
  const std::string_view help = gathering
                                    ? " Gathering in a fight may bring one, and so may a rest."
                                    : " A refill at a rest may bring one, or the DM can deal the hand again.";
  const auto can_fill = [&](Corner corner) {
    return has_one_for(corner, hand) || has_one_for(corner, innate);
  };
  if (hand.size() < all_corners.size()) {
    return text("A spell takes three cards. ",
                gathering ? "Gathering in a fight, or a rest," : "A refill at a rest", " brings more.");
  }
  if (!can_fill(Corner::fulcrum)) {
    return text("This hand has no fulcrum, the major (Wheel of Fortune to the World) that goes on the right.",
                help);
  }
  if (!can_fill(Corner::focus)) {
    return text("This hand has no focus, the major (the Fool to the Hermit) that goes on the left.", help);
  }
  if (!has_one_for(Corner::cathexis, hand)) return text("This hand has no minor to go on top.", help);
  return std::nullopt;
}

int face_value(Card minor) {
  return std::min(minor.rank(), rank::page);
}

int dc_of(const Laying& laying) {
  return 10 + face_value(laying.cathexis);
}

Cards inverted_cards(const Laying& laying, bool heals, const std::set<Corner>& marked) {
  Cards inverted;
  for (const Corner corner : all_corners) {
    const Card card = laying.card_in(corner);
    const bool ominous = inverts_when_healing(card) || inverts_when_healing(laying.asterism()[corner]);
    if ((heals && ominous) || marked.contains(corner)) inverted.push_back(card);
  }
  return inverted;
}

}  // namespace asterism
