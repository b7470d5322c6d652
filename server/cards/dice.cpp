#include "cards/dice.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "cards/dice_notation.hpp"

namespace asterism {
namespace {

constexpr std::int64_t largest_total = 1'000'000'000;

std::int64_t divided_down(std::int64_t left, std::int64_t right) {
  require(right != 0, Code::bad_request, "A roll cannot be divided by zero.");
  const bool was_rounded_up = left % right != 0 && (left < 0) != (right < 0);
  return left / right - (was_rounded_up ? 1 : 0);
}

/// Works through a formula's steps, with a stack.
class DiceRoller {
 public:
  explicit DiceRoller(Chance& chance) : chance_(chance) {}

  void operator()(int number) { stack_.push_back({number, dice_.size()}); }

  void operator()(const Handful& handful) {
    const std::size_t first = dice_.size();
    for (int left = handful.count; left > 0; --left) {
      if (handful.exploding.include(roll_until_it_stands(handful))) ++left;
    }
    if (handful.choice) choose(*handful.choice, kept_from(first));
    std::int64_t sum = 0;
    for (const RolledDie* die : kept_from(first)) sum += die->face;
    stack_.push_back({sum, first});
  }

  void operator()(Operator operation) {
    const Value right = stack_.back();
    if (operation == Operator::subtract || operation == Operator::negate) {
      for (std::size_t die = right.first_die; die < dice_.size(); ++die)
        dice_[die].subtracted = !dice_[die].subtracted;
    }
    if (operation != Operator::negate) stack_.pop_back();
    std::int64_t& left = stack_.back().number;
    switch (operation) {
      case Operator::add: left += right.number; break;
      case Operator::subtract: left -= right.number; break;
      case Operator::multiply: left *= right.number; break;
      case Operator::divide: left = divided_down(left, right.number); break;
      case Operator::negate: left = -left; break;
    }
    require(std::abs(left) <= largest_total, Code::bad_request, "A roll can come to ", largest_total,
            " at most.");
  }

  const std::vector<RolledDie>& dice() const { return dice_; }
  int total() const { return static_cast<int>(stack_.back().number); }

 private:
  struct Value {
    std::int64_t number = 0;
    std::size_t first_die = 0;
  };

  int roll(int sides) {
    require(static_cast<int>(dice_.size()) < limits::dice, Code::bad_request, "A roll takes from 1 to ",
            limits::dice, " dice, counting those that explode or are rolled again.");
    return dice_.emplace_back(RolledDie{sides, chance_.roll(sides)}).face;
  }

  int roll_until_it_stands(const Handful& handful) {
    int face = roll(handful.sides);
    const auto is_rerolled = [&](const Faces& faces) { return faces.include(face); };
    while (std::any_of(handful.rerolled.begin(), handful.rerolled.end(), is_rerolled)) {
      dice_.back().dropped = true;
      face = roll(handful.sides);
      if (handful.rerolls_once) break;
    }
    return face;
  }

  std::vector<RolledDie*> kept_from(std::size_t first) {
    std::vector<RolledDie*> kept;
    for (std::size_t die = first; die < dice_.size(); ++die) {
      if (!dice_[die].dropped) kept.push_back(&dice_[die]);
    }
    return kept;
  }

  static void choose(const Handful::Choice& choice, std::vector<RolledDie*> dice) {
    std::stable_sort(dice.begin(), dice.end(), [&](const RolledDie* left, const RolledDie* right) {
      return choice.highest ? left->face > right->face : left->face < right->face;
    });
    int rank = 0;
    for (RolledDie* die : dice) {
      const bool is_chosen = rank++ < choice.count;
      if (is_chosen != choice.keeps) die->dropped = true;
    }
  }

  Chance& chance_;
  std::vector<RolledDie> dice_;
  std::vector<Value> stack_;
};

}  // namespace

DiceRoll roll_dice(std::string_view typed, Chance& chance) {
  const DiceFormula formula = read_dice(typed);
  DiceRoller roller(chance);
  for (const auto& step : formula.steps) std::visit(roller, step);
  DiceRoll roll{formula.notation, roller.dice(), roller.total()};
  if (!formula.label.empty()) roll.label = checked_line(formula.label, "A roll's label", limits::name);
  return roll;
}

}  // namespace asterism
