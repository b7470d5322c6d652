// Dice notation. An input is what a player types.
#include "cards/dice.hpp"

#include "base/limits.hpp"
#include "support/seeded_chance.hpp"
#include "target.hpp"

namespace asterism::fuzz {
namespace {

DiceRoll roll(std::string_view notation) {
  SeededChance chance;
  return roll_dice(notation, chance);
}

void try_dice(std::string_view notation) {
  DiceRoll first;
  if (!accepted([&] { first = roll(notation); })) return;
  expect(!first.dice.empty() && first.dice.size() <= limits::dice, "a roll has a sane number of dice");
  for (const RolledDie& die : first.dice) {
    expect(die.face >= 1 && die.face <= die.sides, "a die shows one of its faces");
  }
  const DiceRoll again = roll(first.notation);
  expect(again.notation == first.notation && again.total == first.total,
         "the tidied notation means the same");
}

}  // namespace
}  // namespace asterism::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  asterism::fuzz::try_dice(asterism::fuzz::as_text(bytes, size));
  return 0;
}
