#include "games/blackjack/deck/test_deck.hpp"

#include <algorithm>
#include <bitset>
#include <set>

#include "base/containers.hpp"

namespace asterism {
namespace {

class CardSet {
 public:
  /// False if it was here already. The card must outlive the set.
  bool add(const TestCard& card) {
    if (card.is_new()) return new_ids_.insert(card.new_id).second;
    const bool is_fresh = !has(card);
    standard_.set(card.card.index());
    return is_fresh;
  }
  bool has(const TestCard& card) const {
    return card.is_new() ? new_ids_.contains(card.new_id) : standard_[card.card.index()];
  }

 private:
  std::bitset<deck_size> standard_;
  std::set<std::string_view> new_ids_;
};

}  // namespace

SplitDeck TestDeck::split(const Variants& variants) const {
  SplitDeck deck{.left = cards_in(*variants.plan, variants.numbering)};
  DeckCards& cards = deck.left;
  deck.has_fool = find_where(cards, [](const DeckCard& card) { return card.fool; }) != nullptr;
  // Without a Fool, it takes two other cards to be sure that both draws of an edge can end.
  const auto others =
      std::count_if(cards.begin(), cards.end(), [](const DeckCard& card) { return !card.ace; });
  if (variants.aces != Aces::blackjack || (!deck.has_fool && others < 2)) {
    for (DeckCard& card : cards) card.ace = false;
  }

  CardSet drawn;
  for (const TestCard& card : out) drawn.add(card);
  const auto is_out = [&](const DeckCard& card) { return drawn.has(card.id); };
  deck.out.reserve(out.size());
  std::copy_if(cards.begin(), cards.end(), std::back_inserter(deck.out), is_out);
  std::erase_if(cards, is_out);
  return deck;
}

bool TestDeck::is_sound(const DeckPlan& plan) const {
  CardSet barred;
  barred.add(Major::fool);
  for (const Card card : plan.remove) barred.add(card);
  CardSet added;
  for (const NewCard& card : plan.add) (card.fool ? barred : added).add(card.card);
  const auto may_be_out = [&](const TestCard& card) {
    return barred.add(card) && (!card.is_new() || added.has(card));
  };
  return out.size() < plan.size() && std::all_of(out.begin(), out.end(), may_be_out);
}

}  // namespace asterism
