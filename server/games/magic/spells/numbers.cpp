#include "games/magic/spells/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "games/magic/spells/amount.hpp"
#include "games/magic/spells/limits.hpp"
#include "table/core/sheet.hpp"

namespace asterism {
namespace {

constexpr std::string_view later_mark = "; later";

void tidy_amount(std::optional<std::string>& amount, std::string_view what) {
  if (!amount) return;
  amount = written_amount(read_amount(*amount, what));
  // It is read again at each cast, and that must not be when it is first refused.
  read_amount(*amount, what);
  if (amount == "") amount.reset();
}

/// "dex" for "Dexterity" too.
std::string checked_ability(std::string_view written, std::string_view what) {
  const std::string word = lower_case(trimmed(written));
  for (const std::string& ability : usual_attributes()) {
    if (word == ability || word == lower_case(attribute_title(ability))) return ability;
  }
  refuse(Code::bad_request, what, " must be ", listed(usual_attributes(), "or"), ".");
}

SpellRolls checked_rolls(SpellRolls rolls, std::string_view spell) {
  const auto its = [&](std::string_view part) { return text("The ", part, " of ", spell); };
  if (rolls.save) rolls.save = checked_ability(*rolls.save, its("save"));
  tidy_amount(rolls.damage, its("damage"));
  tidy_amount(rolls.healing, its("healing"));
  tidy_amount(rolls.other, its("other roll"));
  if (rolls.dc) checked_number(*rolls.dc, its("DC"), 1, limits::spell_dc);
  if (rolls.strikes) checked_number(*rolls.strikes, its("rays or darts"), 1, limits::spell_strikes);
  if (rolls.targets) checked_number(*rolls.targets, its("targets"), 1, limits::spell_targets);

  // What says nothing is left out, so that equal numbers are written alike.
  if (!rolls.attack || rolls.on_miss == DamageShare::none) rolls.on_miss.reset();
  if (!rolls.save || rolls.on_save == DamageShare::none) rolls.on_save.reset();
  if (rolls.strikes == 1) rolls.strikes.reset();
  if (rolls.drains == false) rolls.drains.reset();
  return rolls;
}

std::optional<int> figure_in(std::string_view word) {
  int number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

void read_clause(std::string_view clause, SpellRolls& rolls) {
  const std::string_view first = clause.substr(0, clause.find(' '));
  const std::string_view rest = trimmed(clause.substr(first.size()));
  if (rest == "attack" && named<SpellAttack>(first)) {
    rolls.attack = named<SpellAttack>(first);
  } else if (rest == "on a miss" && named<DamageShare>(first)) {
    rolls.on_miss = named<DamageShare>(first);
  } else if (rest == "on a save" && named<DamageShare>(first)) {
    rolls.on_save = named<DamageShare>(first);
  } else if (rest == "save") {
    rolls.save = first;
  } else if (first == "dc" && figure_in(rest)) {
    rolls.dc = figure_in(rest);
  } else if (rest == "strikes" && figure_in(first)) {
    rolls.strikes = figure_in(first);
  } else if ((rest == "target" || rest == "targets") && figure_in(first)) {
    rolls.targets = figure_in(first);
  } else if (first == "gains" && named<Growth>(rest)) {
    rolls.growth = named<Growth>(rest);
  } else if (first == "heals") {
    rolls.healing = rest;
  } else if (first == "rolls") {
    rolls.other = rest;
  } else if (clause == "drains") {
    rolls.drains = true;
  } else if (clause != "nothing") {
    rolls.damage = rolls.damage ? text(*rolls.damage, " + ", clause) : text(clause);
  }
}

SpellRolls read_rolls(std::string_view written) {
  SpellRolls rolls;
  for (std::string_view rest = written; !rest.empty();) {
    const std::string_view clause = rest.substr(0, rest.find(','));
    read_clause(trimmed(clause), rolls);
    rest.remove_prefix(std::min(rest.size(), clause.size() + 1));
  }
  return rolls;
}

std::string written_rolls(const SpellRolls& rolls) {
  std::string written;
  const auto add = [&](const auto&... parts) { written += text(written.empty() ? "" : ", ", parts...); };
  if (rolls.strikes) add(*rolls.strikes, " strikes");
  if (rolls.targets) add(counted(*rolls.targets, "target", "targets"));
  if (rolls.attack) add(name_of(*rolls.attack), " attack");
  if (rolls.save) add(*rolls.save, " save");
  if (rolls.dc) add("dc ", *rolls.dc);
  if (rolls.damage) add(*rolls.damage);
  if (rolls.on_miss) add(name_of(*rolls.on_miss), " on a miss");
  if (rolls.on_save) add(name_of(*rolls.on_save), " on a save");
  if (rolls.healing) add("heals ", *rolls.healing);
  if (rolls.other) add("rolls ", *rolls.other);
  if (rolls.growth) add("gains ", name_of(*rolls.growth));
  if (rolls.drains) add("drains");
  return written.empty() ? "nothing" : written;
}

}  // namespace

SpellNumbers checked_numbers(const SpellNumbers& numbers, std::string_view spell) {
  SpellNumbers checked{checked_rolls(numbers.now, spell)};
  if (numbers.later) checked.later = checked_rolls(*numbers.later, spell);
  if (checked.later && !checked.later->rolls_anything()) checked.later.reset();
  return checked;
}

SpellNumbers read_numbers(std::string_view written) {
  const std::string words =
      lower_case(checked_passage(written, "What a spell rolls", 8 * limits::spell_fact));
  const std::size_t split = words.find(later_mark);
  SpellNumbers numbers{read_rolls(std::string_view(words).substr(0, split))};
  if (split == std::string::npos) return numbers;
  const std::string_view later = trimmed(std::string_view(words).substr(split + later_mark.size()));
  numbers.later = later == "the same" ? numbers.now : read_rolls(later);
  return numbers;
}

std::string written_numbers(const SpellNumbers& numbers) {
  std::string now = written_rolls(numbers.now);
  if (!numbers.later) return now;
  return text(now, later_mark, " ",
              numbers.later == numbers.now ? "the same" : written_rolls(*numbers.later));
}

}  // namespace asterism
