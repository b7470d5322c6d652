// Reading dice as people type them: "8d6+3", "4d6dl1", "(d8+3)*2", "2W6", "d20+5 adv climb the wall".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace asterism {

/// The faces from `lowest` to `highest`, both included.
struct Faces {
  int lowest = 1;
  int highest = 0;

  bool include(int face) const { return face >= lowest && face <= highest; }
};

/// Some dice of one kind. They are rolled again, then explode, and then some are kept or dropped.
struct Handful {
  struct Choice {
    bool keeps = true;
    bool highest = true;
    int count = 1;
  };

  int count = 1;
  int sides = 0;
  std::vector<Faces> rerolled;
  bool rerolls_once = false;
  Faces exploding;
  std::optional<Choice> choice;
};

enum class Operator : std::uint8_t { add, subtract, multiply, divide, negate };

struct DiceFormula {
  std::vector<std::variant<int, Handful, Operator>> steps;  ///< in postfix order
  std::string notation;
  std::string label;
};

/// Refuses what it cannot read, or what asks for too much.
DiceFormula read_dice(std::string_view typed);

}  // namespace asterism
