#include "games/blackjack/deck/draw.hpp"

namespace asterism {
namespace {

Draw draw_once(TestDeck& deck, int target, const Variants& variants, Chance& chance) {
  Cards cards{deck.draw(chance)};
  while (takes_another(cards.back(), variants)) cards.push_back(deck.draw(chance));
  const Verdict verdict = judge(cards.back(), static_cast<int>(cards.size()) - 1, target, variants);
  return {.cards = cards, .value = verdict.value, .outcome = verdict.outcome, .kept = true};
}

}  // namespace

Draws draw_test(TestDeck& deck, const Test& test, const Variants& variants, Chance& chance) {
  Draw first = draw_once(deck, test.target, variants, chance);
  if (!test.edge || first.is_fool()) return {first};

  Draw second = draw_once(deck, test.target, variants, chance);
  second.kept = keeps_second(*test.edge, first.verdict(), second.verdict(), second.cards.back());
  first.kept = !second.kept;
  return {first, second};
}

const Draw& kept_of(const Draws& draws) {
  return draws.front().kept ? draws.front() : draws.back();
}

Cards cards_of(const Draws& draws) {
  Cards cards;
  for (const Draw& draw : draws) cards.insert(cards.end(), draw.cards.begin(), draw.cards.end());
  return cards;
}

bool suits_match(const Draws& draws) {
  return draws.size() == 2 && draws.front().face().suit() == draws.back().face().suit();
}

}  // namespace asterism
