#pragma once

#include <cstdint>
#include <deque>
#include <stdexcept>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "cards/chance.hpp"

namespace asterism {

/// Repeatable luck (SplitMix64). Cards and rolls queued by a test come first.
class SeededChance : public Chance {
 public:
  explicit SeededChance(std::uint64_t seed = 1) : state_(seed) {}

  std::uint32_t below(std::uint32_t bound) override {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return static_cast<std::uint32_t>((bits ^ (bits >> 31U)) % bound);
  }

  Card pick(std::span<const Card> cards) override {
    if (next_cards.empty()) return Chance::pick(cards);
    const Card card = next_cards.front();
    next_cards.pop_front();
    if (!contains(cards, card))
      throw std::logic_error(text("The test stacked ", card, ", which is not there."));
    return card;
  }

  int roll(int sides) override {
    if (next_rolls.empty()) return Chance::roll(sides);
    const int face = next_rolls.front();
    next_rolls.pop_front();
    return face;
  }

  std::deque<Card> next_cards;
  std::deque<int> next_rolls;

 private:
  std::uint64_t state_;
};

}  // namespace asterism
