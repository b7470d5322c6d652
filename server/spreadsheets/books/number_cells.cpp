#include "spreadsheets/books/number_cells.hpp"

#include <algorithm>

#include "base/refusal.hpp"
#include "games/magic/spells/figures.hpp"
#include "spreadsheets/cells/words.hpp"
#include "table/core/sheet.hpp"

namespace asterism::spreadsheets {
namespace {

bool read_amount_cell(std::string_view cell, std::optional<std::string>& amount) {
  try {
    amount = written_amount(read_amount(cell));
    return true;
  } catch (const Refusal&) {
    return false;
  }
}

/// "DEX save", "Dexterity (half)" and "ranged" are all found under "Attack/Save".
bool read_attack_and_save(std::string_view cell, SpellRolls& rolls) {
  const SpellRolls before = rolls;
  for (const auto& word : words_of(shortened(cell))) {
    if (const auto attack = named<SpellAttack>(word)) rolls.attack = attack;
    if (word == "half") rolls.on_save = DamageShare::half;
    for (const std::string& ability : usual_attributes()) {
      if (word == ability || word == lower_case(attribute_title(ability))) rolls.save = ability;
    }
  }
  return rolls != before || is_one_of(lower_case(cell), "none|no");
}

std::string dice_in(const std::optional<std::string>& amount) {
  std::string dice;
  for (const Portion& portion : read_amount(amount.value_or(""))) dice += notation_of(portion);
  return dice;
}

bool only_repeats(const SpellRolls& book, const SpellNumbers& known) {
  const auto is_known = [&](const std::optional<std::string>& amount) {
    const auto is_in = [&](const SpellRolls& rolls) {
      return dice_in(amount) == dice_in(rolls.damage) || dice_in(amount) == dice_in(rolls.healing) ||
             dice_in(amount) == dice_in(rolls.other);
    };
    return !amount || is_in(known.now) || (known.later && is_in(*known.later));
  };
  return is_known(book.damage) && is_known(book.healing);
}

}  // namespace

bool read_number_cell(std::string_view cell, ColumnRole role, SpellRolls& rolls) {
  switch (role) {
    case ColumnRole::attack:
    case ColumnRole::save: return read_attack_and_save(cell, rolls);
    case ColumnRole::on_save:
      rolls.on_save = named<DamageShare>(lower_case(cell));
      return rolls.on_save.has_value();
    case ColumnRole::damage: return read_amount_cell(cell, rolls.damage);
    // A 1 or a 0 there is a yes or a no.
    case ColumnRole::healing: return cell.size() > 1 && read_amount_cell(cell, rolls.healing);
    default: return false;
  }
}

void give_rolls(Spell& spell, const SpellRolls& rolls) {
  if (spell.numbers || !rolls.rolls_anything()) return;
  const SpellNumbers* known = numbers_of(spell);
  if (known == nullptr || !only_repeats(rolls, *known)) spell.numbers = SpellNumbers{rolls};
}

}  // namespace asterism::spreadsheets
