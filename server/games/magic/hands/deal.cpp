#include "games/magic/hands/deal.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "games/magic/spells/asterism.hpp"

namespace asterism {
namespace {

Cards fulcra_among(const Cards& cards) {
  Cards fulcra;
  std::copy_if(cards.begin(), cards.end(), std::back_inserter(fulcra),
               [](Card card) { return corner_of(card) == Corner::fulcrum; });
  return fulcra;
}

/// Works on its own copy of one hand and its deck.
class Dealer {
 public:
  Dealer(const Tableau& tableau, const CharacterId& character, Chance& chance)
      : hand_(Place::hand(character)), deck_(tableau.hands.at(character).deck), chance_(chance) {
    scratch_.hands[character] = tableau.hands.at(character);
    scratch_.decks[deck_] = tableau.decks.at(deck_);
  }

  void draw(int count) {
    count -= draw_from_pile(count);
    if (count > 0 && !in(Place::discard(deck_)).empty()) {
      move({in(Place::discard(deck_)), Place::discard(deck_), Place::pile(deck_)});
      deal_.reshuffled = true;
      count -= draw_from_pile(count);
    }
    deal_.short_by = count;
  }

  /// The last card goes where the fulcrum came from, so no count shows that a swap was needed.
  void guarantee_fulcrum() {
    if (in(hand_).empty() || !fulcra_among(in(hand_)).empty()) return;
    for (const Place& source : {Place::pile(deck_), Place::discard(deck_)}) {
      const Cards fulcra = fulcra_among(in(source));
      if (fulcra.empty()) continue;
      const Card fulcrum = chance_.pick(fulcra);
      move({{in(hand_).back()}, hand_, source});
      move({{fulcrum}, source, hand_});
      if (!deal_.drawn.empty()) deal_.drawn.back() = fulcrum;
      return;
    }
  }

  Deal finish() && { return std::move(deal_); }

 private:
  const Cards& in(const Place& place) const { return cards_in(scratch_, place); }

  void move(CardsMoved moved) {
    moved.apply_to(scratch_);
    deal_.moves.push_back(std::move(moved));
  }

  int draw_from_pile(int most) {
    Pile pile = scratch_.decks.at(deck_).pile;
    Cards cards;
    while (std::ssize(cards) < most && !pile.empty()) cards.push_back(pile.draw(chance_));
    deal_.drawn.insert(deal_.drawn.end(), cards.begin(), cards.end());
    if (!cards.empty()) move({cards, Place::pile(deck_), hand_});
    return static_cast<int>(cards.size());
  }

  Place hand_;
  DeckId deck_;
  Chance& chance_;
  Tableau scratch_;
  Deal deal_;
};

}  // namespace

Deal deal(const Tableau& tableau, const CharacterId& character, DealTerms terms, Chance& chance) {
  Dealer dealer(tableau, character, chance);
  dealer.draw(terms.count);
  if (terms.fulcrum_guarantee) dealer.guarantee_fulcrum();
  return std::move(dealer).finish();
}

}  // namespace asterism
