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

TEST_CASE("dice mean what people mean by them") {
  struct Case {
    std::string_view typed;
    std::deque<int> faces;
    std::string_view result;  ///< a dropped die is in brackets
  };
  const std::vector<Case> cases{
      {"2d20kh1", {4, 17}, "2d20kh1: (4) 17 = 17"},
      {"2d20 kl", {4, 17}, "2d20kl: 4 (17) = 4"},
      {"4d6k3", {3, 3, 6, 3}, "4d6k3: 3 3 6 (3) = 12"},
      {"4d6dl1", {5, 1, 6, 3}, "4d6dl1: 5 (1) 6 3 = 14"},
      {"4d6d1", {5, 1, 6, 3}, "4d6d1: 5 (1) 6 3 = 14"},
      {"3d6dh2", {5, 1, 6}, "3d6dh2: (5) 1 (6) = 1"},
      {"d20+5 adv", {4, 17}, "d20+5 adv: (4) 17 = 22"},
      {"dis d4+d20", {2, 4, 17}, "d4+d20 dis: 2 4 (17) = 6"},
      {"d20 Stealth with advantage", {4, 17}, "d20 adv: (4) 17 = 17 Stealth"},
      {"2d6ro1", {1, 1, 4}, "2d6ro1: (1) 1 4 = 5"},
      {"2d6ro<3", {2, 5, 3}, "2d6ro<3: (2) 5 3 = 8"},
      {"d6r<=2", {2, 1, 3}, "d6r<=2: (2) (1) 3 = 3"},
      {"3d6!", {6, 6, 1, 2, 3}, "3d6!: 6 6 1 2 3 = 18"},
      {"d10!>=9", {9, 8}, "d10!>=9: 9 8 = 17"},
      {"d%", {73}, "d%: 73 = 73"},
      {"2d6/2", {3, 4}, "2d6/2: 3 4 = 3"},
      {"(d4-4)/2", {1}, "(d4-4)/2: 1 = -2"},
      {"(d8+3)*2", {5}, "(d8+3)*2: 5 = 16"},
      {"1+d4 x 10", {3}, "1+d4*10: 3 = 31"},
      {"10-(d4-d6)", {3, 5}, "10-(d4-d6): -3 5 = 12"},
      {"d20+-1", {9}, "d20-1: 9 = 8"},
      {"d20\u22121", {9}, "d20-1: 9 = 8"},
      {"2W6+3", {1, 2}, "2d6+3: 1 2 = 6"},
      {"2k20kh1", {1, 2}, "2d20kh1: (1) 2 = 2"},
      {"к6 Урон", {4}, "d6: 4 = 4 Урон"},
      {"２ｄ６＋３", {1, 2}, "2d6+3: 1 2 = 6"},
      {"d20+4 climb the Wall", {9}, "d20+4: 9 = 13 climb the Wall"},
      {"d20+4 dodge", {9}, "d20+4: 9 = 13 dodge"},
      {"d20 run, disarm", {1}, "d20: 1 = 1 run, disarm"},
      {"d20#2nd try", {9}, "d20: 9 = 9 2nd try"},
      {"d8[slashing]+d6 [fire]", {1, 2}, "d8+d6: 1 2 = 3 slashing, fire"},
  };
  for (const Case& each : cases) {
    SeededChance chance;
    chance.next_rolls = each.faces;
    const DiceRoll roll = roll_dice(each.typed, chance);
    std::string result = text(roll.notation, ":");
    for (const RolledDie& die : roll.dice)
      result += die.dropped ? text(" (", die.face, ")") : text(die.subtracted ? " -" : " ", die.face);
    CHECK(text(result, " = ", roll.total, roll.label ? " " : "", roll.label.value_or("")) == each.result);

    chance.next_rolls = each.faces;
    CHECK(roll_dice(roll.notation, chance).total == roll.total);
  }
}

TEST_CASE("dice that cannot be read, or are too many, are refused with the cause") {
  const auto answer = [](std::string_view notation) {
    SeededChance chance;
    return answer_to([&] { roll_dice(notation, chance); });
  };
  for (const char* nonsense :
       {"d", "3", "2d6+", "2d6 3", "fireball", "2d-6", "1d6*", "2d6 d8", "d20+str", "d6.5", "d6)"}) {
    CHECK(answer(nonsense) == "bad_request: Write dice like 8d6+3 or d20-1.");
  }
  CHECK(answer("60d6+41d6") == "bad_request: A roll takes from 1 to 100 dice.");
  CHECK(answer("d0") == "bad_request: The sides of a die must be from 2 to 1000, not 0.");
  CHECK(answer("d6+99999999999") == "bad_request: A number in a roll can be 100000 at most.");
  CHECK(answer("(d6+1") == "bad_request: A bracket in that roll is never closed.");
  CHECK(answer("d6/0") == "bad_request: A roll cannot be divided by zero.");
  CHECK(answer("d6*99999*99999") == "bad_request: A roll can come to 1000000000 at most.");
  CHECK(answer("2d6kh3") == "bad_request: You cannot keep 3 of 2 dice.");
  CHECK(answer("2d6dl2") == "bad_request: You cannot drop 2 of 2 dice.");
  CHECK(answer("8d6 adv") == "bad_request: Advantage is for one d20, as in d20+5 adv.");
  for (const char* endless : {"d6!>0", "d6r<7", "100d2!"}) {
    CHECK(answer(endless) ==
          "bad_request: A roll takes from 1 to 100 dice, counting those that explode or are rolled again.");
  }
}

}  // namespace asterism
