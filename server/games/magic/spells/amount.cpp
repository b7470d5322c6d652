#include "games/magic/spells/amount.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <optional>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "base/unicode.hpp"
#include "games/magic/spells/limits.hpp"

namespace asterism {
namespace {

/// The longest first, where one begins another.
constexpr auto modifier_words = std::to_array<std::string_view>(
    {"your spellcasting ability modifier", "spellcasting ability modifier", "your spellcasting modifier",
     "spellcasting modifier", "your casting modifier", "casting modifier", "your modifier", "modifier",
     "mod"});

bool skip_word(std::string_view& rest, std::string_view word) {
  if (!rest.starts_with(word)) return false;
  rest = trimmed(rest.substr(word.size()));
  return true;
}

/// One too large for an int is still too large for the limits.
std::optional<int> take_figure(std::string_view& rest) {
  unsigned number = limits::spell_amount + 1;
  const char* end = std::from_chars(rest.data(), rest.data() + rest.size(), number).ptr;
  if (end == rest.data()) return std::nullopt;
  rest = trimmed(rest.substr(end - rest.data()));
  return static_cast<int>(std::min<unsigned>(number, limits::spell_amount + 1));
}

bool starts_with_die(std::string_view rest) {
  return rest.size() > 1 && rest[0] == 'd' && rest[1] >= '0' && rest[1] <= '9';
}

/// The words up to the next term.
std::string take_type(std::string_view& rest) {
  const std::size_t end =
      std::min({rest.find_first_of("+-,;0123456789"), rest.find(" and "), rest.find(" plus "), rest.size()});
  std::string_view type = rest.starts_with("and ") || rest.starts_with("plus ") ? "" : rest.substr(0, end);
  rest = trimmed(rest.substr(type.size()));
  type = trimmed(type);
  if (type.ends_with("damage")) type = trimmed(type.substr(0, type.rfind("damage")));
  return std::string(type);
}

/// Says whether there was a term.
bool read_term(std::string_view& rest, bool minus, Amount& amount) {
  const std::optional<int> number = take_figure(rest);
  const bool is_dice = starts_with_die(rest);
  if (amount.empty() || is_dice || !amount.back().type.empty()) amount.emplace_back();
  Portion& portion = amount.back();
  if (is_dice) {
    skip_word(rest, "d");
    portion.dice = number.value_or(1);
    portion.sides = take_figure(rest).value_or(0);
    if (minus || portion.dice == 0) return false;
  } else if (number) {
    portion.bonus += minus ? -*number : *number;
  } else {
    if (minus || !find_where(modifier_words, [&](std::string_view word) { return skip_word(rest, word); }))
      return false;
    portion.adds_modifier = true;
  }
  portion.type = take_type(rest);
  return true;
}

std::string with_bonus(const std::string& dice, int bonus, std::string_view space) {
  if (dice.empty()) return text(bonus);
  return bonus == 0 ? dice : text(dice, space, bonus < 0 ? "-" : "+", space, std::abs(bonus));
}

std::string dice_of(const Portion& portion) {
  return portion.dice > 0 ? text(portion.dice, "d", portion.sides) : "";
}

}  // namespace

Amount read_amount(std::string_view written, std::string_view what) {
  const std::string words = folded(checked_passage(written, what, limits::spell_fact));
  Amount amount;
  for (std::string_view rest = trimmed(words); !rest.empty();) {
    const bool minus = skip_word(rest, "-");
    const bool is_joined = minus || amount.empty() || skip_word(rest, "+") || skip_word(rest, ",") ||
                           skip_word(rest, "and ") || skip_word(rest, "plus ");
    require(is_joined && read_term(rest, minus, amount), Code::bad_request, what,
            " cannot be read. Write it like 8d6 fire, 1d8 + mod, or 2d8 bludgeoning + 4d6 cold.");
  }
  require(amount.size() <= limits::spell_portions, Code::bad_request, what, " can have ",
          limits::spell_portions, " parts at most.");
  for (const Portion& portion : amount) {
    require(portion.dice <= limits::spell_dice && std::abs(portion.bonus) <= limits::spell_amount,
            Code::bad_request, what, " can have ", limits::spell_dice, " dice of a kind, and a bonus of ",
            limits::spell_amount, ", at most.");
    require(length_of(portion.type) <= limits::portion_type, Code::bad_request, what, " can name a type of ",
            limits::portion_type, " characters at most.");
    if (portion.dice > 0) checked_number(portion.sides, "The sides of a die", 2, limits::die_sides);
  }
  return amount;
}

std::string written_amount(const Amount& amount) {
  std::string written;
  for (const Portion& portion : amount) {
    if (!written.empty()) written += portion.dice == 0 && portion.bonus < 0 ? " " : " + ";
    written += text(with_bonus(dice_of(portion), portion.bonus, " "), portion.adds_modifier ? " + mod" : "",
                    portion.type.empty() ? "" : " ", portion.type);
  }
  return written;
}

std::string notation_of(const Portion& portion) {
  return with_bonus(dice_of(portion), portion.bonus, "");
}

}  // namespace asterism
