#include "table/core/names.hpp"

#include <algorithm>
#include <array>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace asterism {
namespace {

/// With one space before and after each word, and no other mark: " the d m " for "The D.M.".
std::string spaced_words(std::string_view name) {
  std::string words = " ";
  for (const char letter : search_form(name)) {
    const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (is_plain || words.back() != ' ') words += is_plain ? letter : ' ';
  }
  return words.back() == ' ' ? words : words + ' ';
}

}  // namespace

bool passes_for_the_dm(std::string_view name) {
  constexpr std::array<std::string_view, 6> titles{
      " dm ", " gm ", " dungeon master ", " dungeonmaster ", " game master ", " gamemaster "};
  const std::string words = spaced_words(name);
  return words == " d m " || words == " g m " ||
         std::any_of(titles.begin(), titles.end(),
                     [&](std::string_view title) { return words.find(title) != std::string::npos; });
}

void require_honest_name(std::string_view name) {
  require(!passes_for_the_dm(name), Code::bad_request,
          "That name could be taken for the DM's. Choose one without “DM”, “GM” or what they stand for.");
  require(folded(name).find(':') == std::string::npos, Code::bad_request,
          "A name cannot hold a colon, which in the chronicle is where a name ends.");
}

std::string signature_of(const Seat& seat) {
  return seat.role == Role::dm && !passes_for_the_dm(seat.name) ? text(seat.name, " (DM)") : seat.name;
}

void count_rename(Decision& decision, const SeatId& seat) {
  const int* counted = find_in(decision.roster().renames, seat);
  const int count = counted != nullptr ? *counted : 0;
  require(decision.is_dm() || count < limits::renames, Code::limit_reached, "You have changed names ",
          limits::renames, " times. Ask the DM to do it.");
  if (!decision.is_dm() || count > 0) decision.record(RenamesCounted{seat, decision.is_dm() ? 0 : count + 1});
}

}  // namespace asterism
