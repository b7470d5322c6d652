#include "games/blackjack/deck/plan.hpp"

#include <bitset>

#include "base/containers.hpp"
#include "base/text.hpp"

namespace asterism {
namespace {

constexpr int ace_value = 20;
constexpr int page_value = 15;

const SuitPlan* plan_of_suit(std::string_view suit, const DeckPlan& plan) {
  return find_where(plan.suits, [&](const SuitPlan& each) { return each.suit == suit; });
}

std::string name_of_card(const TestCard& id, const std::string& suit_name, const DeckPlan& plan) {
  const NewCard* added = find_where(plan.add, [&](const NewCard& each) { return each.card == id; });
  if (added != nullptr) return added->name;
  const std::string title = title_of(id.card);
  return id.card.is_major() ? title : text(title.substr(0, title.rfind(' ') + 1), suit_name);
}

}  // namespace

const DeckPlan& standard_plan() {
  static const DeckPlan plan;
  return plan;
}

int test_value(Card card, Numbering numbering) {
  if (card.is_major()) return card.numeral(numbering);
  if (card.rank() == rank::ace) return ace_value;
  return card.rank() < rank::page ? card.rank() : page_value + card.rank() - rank::page;
}

DeckCards cards_in(const DeckPlan& plan, Numbering numbering) {
  std::bitset<deck_size> removed;
  for (const Card card : plan.remove) removed.set(card.index());
  DeckCards cards;
  cards.reserve(plan.size());
  for (const Card card : all_cards()) {
    if (removed[card.index()]) continue;
    const int* changed = find_in(plan.values, card);
    cards.push_back({card, name_of(card.suit()), changed != nullptr ? *changed : test_value(card, numbering),
                     card == Major::fool, card.is_minor() && card.rank() == rank::ace});
  }
  for (const NewCard& card : plan.add)
    cards.push_back({card.card, card.suit, card.value, card.fool.has_value(), card.ace.has_value()});
  return cards;
}

CardFace face_of(const DeckCard& card, const DeckPlan& plan) {
  CardFace face{.card = card.id, .suit = std::string(card.suit), .value = card.value};
  face.suit_name = capitalised(face.suit);
  if (const SuitPlan* suit = plan_of_suit(card.suit, plan)) {
    face.suit_name = suit->name.value_or(face.suit_name);
    face.theme = suit->theme;
  }
  face.name = name_of_card(card.id, face.suit_name, plan);
  if (card.fool) face.fool = true;
  if (card.ace) face.ace = true;
  return face;
}

bool is_as_printed(const DeckCard& card, const DeckPlan& plan) {
  return !card.id.is_new() && !plan.values.contains(card.id.card) && plan_of_suit(card.suit, plan) == nullptr;
}

}  // namespace asterism
