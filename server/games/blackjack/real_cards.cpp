#include "games/blackjack/real_cards.hpp"

#include "base/containers.hpp"
#include "games/blackjack/settings.hpp"
#include "games/blackjack/state.hpp"

namespace asterism {
namespace {

/// Luck that has already happened, on the table.
class RealDraw : public Chance {
 public:
  RealDraw(const Cards& named, const TestDeck& deck, const Variants& variants)
      : named_(named), was_out_(deck.out), variants_(variants) {}

  std::uint32_t below(std::uint32_t /*bound*/) override {
    refuse(Code::internal, "Real cards take no luck.");
  }

  Card pick(std::span<const Card> left) override {
    require(taken_ < named_.size(), Code::card_needed, call_for_a_card());
    const Card card = named_[taken_++];
    require(contains(left, card), Code::illegal_move, capitalised(text(card)),
            contains(was_out_, card)
                ? " is already out. It comes back with the Fool, or when the DM shuffles."
                : " is named twice, and a deck has only one.");
    return card;
  }

  void require_all_taken() const {
    require(taken_ == named_.size(), Code::illegal_move, "This test ends with ", named_[taken_ - 1],
            ". Put back what was drawn after it.");
  }

 private:
  std::string_view call_for_a_card() const {
    if (named_.empty()) return "This table uses real cards. Draw one, and say which it is.";
    return takes_another(named_.back(), variants_) ? "An ace takes another card. Draw one onto it."
                                                   : "An edge takes two draws. Draw the second.";
  }

  const Cards& named_;
  Cards was_out_;
  const Variants& variants_;
  std::size_t taken_ = 0;
};

}  // namespace

Draws draw_at_table(Decision& decision, TestDeck deck, const Test& test, const NamedCards& named) {
  const Variants variants = variants_of(decision);
  if (!uses_real_cards(decision)) {
    require(!named, Code::bad_request, "The app deals at this table, so name no cards.");
    return draw_test(deck, test, variants, decision.chance());
  }
  const Cards cards = named.value_or(Cards());
  RealDraw real(cards, deck, variants);
  Draws draws = draw_test(deck, test, variants, real);
  real.require_all_taken();
  return draws;
}

void renew_decks_if_swapped(Decision& decision) {
  if (uses_real_cards(decision) == uses_real_cards(decision.before())) return;
  for (const auto& [id, deck] : decision.before().get<TestsInPlay>().decks)
    decision.record(TestDeckRenewed{id});
}

}  // namespace asterism
