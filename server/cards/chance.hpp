// The only source of luck. The host backs it with the operating system's generator, and tests with a seed.
#pragma once

#include <cstdint>
#include <span>

#include "base/id.hpp"
#include "cards/card.hpp"

namespace asterism {

class Chance {
 public:
  virtual ~Chance() = default;

  /// Uniform in [0, bound); `bound` is at least 1.
  virtual std::uint32_t below(std::uint32_t bound) = 0;

  /// One of `cards`, which is not empty. Every draw comes through here, so a test can stack the deck.
  virtual Card pick(std::span<const Card> cards);

  /// Every die comes through here, so a test can load it.
  virtual int roll(int sides);

  /// Twelve random letters and digits (60 bits): an id that says nothing about what came before it.
  virtual Token token();

  /// Uniform from `lowest` to `highest`, both included.
  int between(int lowest, int highest);
};

}  // namespace asterism
