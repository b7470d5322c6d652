#include "games/blackjack/real_cards.hpp"

#include <span>

#include "base/containers.hpp"
#include "games/blackjack/state.hpp"
#include "table/core/settings.hpp"

namespace asterism {
namespace {

std::string phrase_for(const TestCard& card, const DeckPlan& plan) {
  const NewCard* added = find_where(plan.add, [&](const NewCard& each) { return each.card == card; });
  return added != nullptr ? added->name : card.is_new() ? card.new_id : text(card.card);
}

/// Luck that has already happened, on the table.
class RealDraw {
 public:
  RealDraw(const TestCards& named, const DeckPlan& plan) : named_(named), plan_(plan) {}

  TestCard turn(const DeckCards& left) {
    require(taken_ < named_.size(), Code::card_needed, call_for_a_card());
    const TestCard& card = named_[taken_];
    const DeckCard* found = find_by_id(left, card);
    if (found == nullptr) refuse(Code::illegal_move, capitalised(phrase_for(card, plan_)), why_not(card));
    after_ace_ = found->ace;
    ran_out_ = left.size() == 1;
    ++taken_;
    return card;
  }

  void require_all_taken() const {
    require(taken_ == named_.size(), Code::illegal_move, "This test ends with ",
            phrase_for(named_[taken_ - 1], plan_), ". Put back what was drawn after it.");
  }

 private:
  std::string_view call_for_a_card() const {
    if (named_.empty()) return "This table uses real cards. Draw one, and say which it is.";
    if (ran_out_) return "The deck has run out. Shuffle all but this test's cards back in, and draw another.";
    return after_ace_ ? "An ace takes another card. Draw one onto it."
                      : "Advantage and disadvantage take two draws. Draw the second.";
  }

  std::string_view why_not(const TestCard& card) const {
    const DeckCards whole = cards_in(plan_, Numbering::marseille);
    if (find_by_id(whole, card) == nullptr) return " is not in this test deck.";
    return contains(std::span(named_).first(taken_), card)
               ? " is named twice, and a deck has only one."
               : " is already out. It comes back at the next shuffle.";
  }

  const TestCards& named_;
  const DeckPlan& plan_;
  std::size_t taken_ = 0;
  bool after_ace_ = false;
  bool ran_out_ = false;
};

}  // namespace

Draws draw_at_table(Decision& decision, TestDeck& deck, const Test& test, const Variants& variants,
                    const NamedCards& named) {
  if (!uses_real_cards(decision)) {
    require(!named, Code::bad_request, "The app deals at this table, so name no cards.");
    return draw_test(deck, test, variants, by_chance(decision.chance()));
  }
  const TestCards cards = named.value_or(TestCards());
  RealDraw real(cards, *variants.plan);
  Draws draws = draw_test(deck, test, variants, [&](const DeckCards& left) { return real.turn(left); });
  real.require_all_taken();
  return draws;
}

void renew_decks_if_swapped(Decision& decision) {
  if (uses_real_cards(decision) == uses_real_cards(decision.before())) return;
  for (const auto& [id, deck] : decision.before().get<TestsInPlay>().decks)
    decision.record(TestDeckRenewed{id});
}

}  // namespace asterism
