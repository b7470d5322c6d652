// Building sentences, and checking the text that people type.
#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace asterism {

inline void append_to(std::string& out, std::string_view words) {
  out += words;
}
template <std::integral Number>
void append_to(std::string& out, Number number) {
  out += std::to_string(number);
}

/// A guess at what a part adds to a sentence.
template <class Part>
std::size_t room_for(const Part& part) {
  if constexpr (std::convertible_to<Part, std::string_view>) {
    return std::string_view(part).size();
  } else {
    constexpr std::size_t a_few_cards = 80;
    return std::integral<Part> ? 2 : a_few_cards;
  }
}

/// Joins words, numbers and whatever else has an `append_to`: text("DC ", 14) is "DC 14".
template <class... Parts>
std::string text(const Parts&... parts) {
  std::string out;
  out.reserve((room_for(parts) + ... + 0));
  (append_to(out, parts), ...);
  return out;
}

/// "1 card", "3 cards".
std::string counted(long count, std::string_view one, std::string_view many);
/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view last_word = "and");
/// "+3", "-1".
std::string with_sign(int number);

// Only ASCII letters change case.
std::string capitalised(std::string words);
std::string lower_case(std::string_view words);

std::string_view trimmed(std::string_view words);
/// Programs on Windows put one at the start of a file in UTF-8.
std::string_view without_byte_order_mark(std::string_view file);
/// Counts the code points of UTF-8 text.
std::size_t length_of(std::string_view words);

// Each of these returns what a person typed, trimmed, or refuses it. `what` opens the refusal: "A name".
std::string checked_line(std::string_view words, std::string_view what, std::size_t longest);
/// Unlike a line, a passage may be empty and may hold line breaks.
std::string checked_passage(std::string_view words, std::string_view what, std::size_t longest);
int checked_number(int number, std::string_view what, int lowest, int highest);

}  // namespace asterism
