#include "games/blackjack/deck/draw.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "base/invariant.hpp"

namespace asterism {
namespace {

/// Turns the cards of one test.
class Dealer {
 public:
  Dealer(TestDeck& deck, const Test& test, const Variants& variants, const TurnCard& turn)
      : deck_(deck), test_(test), variants_(variants), turn_(turn), left_(deck.split(variants).left) {}

  Draw draw() {
    Draw draw;
    DeckCard last = turn_onto(draw);
    while (last.ace) last = turn_onto(draw);
    const Verdict verdict = judge(last, static_cast<int>(draw.cards.size()) - 1, test_, variants_);
    draw.value = verdict.value;
    draw.outcome = verdict.outcome;
    return draw;
  }

  void finish(const Draws& draws) {
    if (shuffled_by_fool(draws) || left_.empty()) deck_.out.clear();
  }

 private:
  DeckCard turn_onto(Draw& draw) {
    if (left_.empty()) {
      deck_.out.erase(deck_.out.begin(), deck_.out.end() - turned_);
      left_ = deck_.split(variants_).left;
    }
    const DeckCard* found = find_by_id(left_, turn_(left_));
    ensure(found != nullptr, "A card was turned that is not in the deck.");
    DeckCard card = *found;
    erase_by_id(left_, card.id);
    deck_.out.push_back(card.id);
    ++turned_;

    draw.cards.push_back(card.id);
    if (left_.empty() && !card.fool) draw.ran_out = true;
    if (!is_as_printed(card, *variants_.plan))
      (draw.faces ? *draw.faces : draw.faces.emplace()).push_back(face_of(card, *variants_.plan));
    return card;
  }

  TestDeck& deck_;
  const Test& test_;
  const Variants& variants_;
  const TurnCard& turn_;
  DeckCards left_;
  int turned_ = 0;
};

}  // namespace

const CardFace* Draw::face_of(const TestCard& card) const {
  return faces ? find_where(*faces, [&](const CardFace& each) { return each.card == card; }) : nullptr;
}

bool Draw::is_fool() const {
  const CardFace* last = face_of(cards.back());
  return last != nullptr ? last->fool.value_or(false) : cards.back() == Major::fool;
}

std::string_view Draw::suit() const {
  const CardFace* changed = face_of(face());
  return changed != nullptr ? changed->suit : name_of(face().card.suit());
}

TurnCard by_chance(Chance& chance) {
  return [&chance](const DeckCards& left) -> TestCard {
    Cards standard;
    standard.reserve(left.size());
    for (const DeckCard& card : left) {
      if (!card.id.is_new()) standard.push_back(card.id.card);
    }
    if (standard.size() < left.size()) {
      const TestCard& any = left[chance.below(static_cast<std::uint32_t>(left.size()))].id;
      if (any.is_new()) return any;
    }
    // Like every other draw of a standard card, so that a test can stack them.
    return chance.pick(standard);
  };
}

Draws draw_test(TestDeck& deck, const Test& test, const Variants& variants, const TurnCard& turn) {
  Dealer dealer(deck, test, variants, turn);
  Draws draws;
  draws.push_back(dealer.draw());
  if (test.edge && !draws.front().is_fool()) {
    Draw& second = draws.emplace_back(dealer.draw());
    second.kept = keeps_second(*test.edge, draws.front().verdict(), second.verdict(), second.is_fool());
    draws.front().kept = !second.kept;
  }
  dealer.finish(draws);
  return draws;
}

const Draw& kept_of(const Draws& draws) {
  return draws.front().kept ? draws.front() : draws.back();
}

TestCards cards_of(const Draws& draws) {
  TestCards cards;
  for (const Draw& draw : draws) cards.insert(cards.end(), draw.cards.begin(), draw.cards.end());
  return cards;
}

std::optional<CardFaces> faces_of(const Draws& draws) {
  CardFaces faces;
  for (const Draw& draw : draws) {
    if (draw.faces) faces.insert(faces.end(), draw.faces->begin(), draw.faces->end());
  }
  return faces.empty() ? std::nullopt : std::optional(faces);
}

bool suits_match(const Draws& draws) {
  return draws.size() == 2 && draws.front().suit() == draws.back().suit();
}

bool ran_out(const Draws& draws) {
  return std::any_of(draws.begin(), draws.end(), [](const Draw& draw) { return draw.ran_out.has_value(); });
}

}  // namespace asterism
