#include "cards/dice.hpp"

#include <doctest/doctest.h>

#include "support/refused.hpp"
#include "support/seeded_chance.hpp"

namespace asterism {

TEST_CASE("dice are added and taken away as written, in any case and spacing") {
  SeededChance chance;
  chance.next_rolls = {6, 5, 3};
  const DiceRoll roll = roll_dice(" 2D6 - d4+10 ", chance);
  CHECK(roll.notation == "2d6-d4+10");
  CHECK(roll.dice.size() == 3);
  CHECK(roll.total == 18);
}

TEST_CASE("dice that cannot be read, or are too many, are refused with the cause") {
  const auto answer = [](std::string_view notation) {
    SeededChance chance;
    return answer_to([&] { roll_dice(notation, chance); });
  };
  for (const char* nonsense : {"d", "3", "2d6+", "2d6 3", "fireball", "2d-6", "1d6*2"}) {
    CHECK(answer(nonsense) == "bad_request: Write dice like 8d6+3 or d20-1.");
  }
  CHECK(answer("60d6+41d6") == "bad_request: A roll takes from 1 to 100 dice.");
  CHECK(answer("d0") == "bad_request: The sides of a die must be from 2 to 1000, not 0.");
  CHECK(answer("d6+99999999999") == "bad_request: A number in a roll can be 100000 at most.");
}

}  // namespace asterism
