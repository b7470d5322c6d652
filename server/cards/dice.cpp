#include "cards/dice.hpp"

#include <charconv>
#include <optional>

#include "base/limits.hpp"
#include "base/refusal.hpp"

namespace asterism {
namespace {

constexpr std::string_view how_to_write = "Write dice like 8d6+3 or d20-1.";
constexpr int largest_number = 100'000;

bool skip(std::string_view& rest, char letter) {
  if (!rest.starts_with(letter)) return false;
  rest = trimmed(rest.substr(1));
  return true;
}

std::optional<int> read_number(std::string_view& rest) {
  unsigned number = 0;
  const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
  if (end == rest.data()) return std::nullopt;
  require(error == std::errc() && number <= largest_number, Code::bad_request, "A number in a roll can be ",
          largest_number, " at most.");
  rest = trimmed(rest.substr(end - rest.data()));
  return static_cast<int>(number);
}

void roll_term(std::string_view& rest, bool subtracted, DiceRoll& roll, Chance& chance) {
  const int sign = subtracted ? -1 : 1;
  const std::optional<int> number = read_number(rest);
  if (!skip(rest, 'd')) {
    require(number.has_value(), Code::bad_request, how_to_write);
    roll.total += sign * *number;
    return;
  }
  const std::optional<int> sides = read_number(rest);
  require(sides.has_value(), Code::bad_request, how_to_write);
  checked_number(*sides, "The sides of a die", 2, limits::die_sides);
  const int count = number.value_or(1);
  require(count > 0 && static_cast<int>(roll.dice.size()) + count <= limits::dice, Code::bad_request,
          "A roll takes from 1 to ", limits::dice, " dice.");
  for (int rolled = 0; rolled < count; ++rolled) {
    roll.dice.push_back({*sides, chance.roll(*sides), subtracted});
    roll.total += sign * roll.dice.back().face;
  }
}

}  // namespace

DiceRoll roll_dice(std::string_view notation, Chance& chance) {
  const std::string written = lower_case(checked_line(notation, "A roll", limits::name));
  DiceRoll roll{.notation = written};
  std::erase(roll.notation, ' ');
  std::string_view rest = written;
  roll_term(rest, false, roll, chance);
  while (!rest.empty()) {
    const bool subtracted = skip(rest, '-');
    require(subtracted || skip(rest, '+'), Code::bad_request, how_to_write);
    roll_term(rest, subtracted, roll, chance);
  }
  require(!roll.dice.empty(), Code::bad_request, how_to_write);
  return roll;
}

}  // namespace asterism
