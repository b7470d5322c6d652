#include "base/text.hpp"

#include <algorithm>

#include "base/refusal.hpp"

namespace asterism {
namespace {

bool is_control(char letter) {
  return static_cast<unsigned char>(letter) < ' ' || letter == '\x7f';
}
bool is_layout(char letter) {
  return letter == '\n' || letter == '\r' || letter == '\t';
}

}  // namespace

std::string counted(long count, std::string_view one, std::string_view many) {
  return text(count, " ", count == 1 ? one : many);
}

std::string listed(const std::vector<std::string>& items, std::string_view last_word) {
  std::string out;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0) out += index + 1 == items.size() ? text(" ", last_word, " ") : ", ";
    out += items[index];
  }
  return out;
}

std::string with_sign(int number) {
  return text(number < 0 ? "" : "+", number);
}

std::string capitalised(std::string words) {
  if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] -= 'a' - 'A';
  return words;
}

std::string lower_case(std::string_view words) {
  std::string out(words);
  for (char& letter : out) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return out;
}

std::string_view trimmed(std::string_view words) {
  constexpr std::string_view spaces = " \t\r\n";
  const std::size_t first = words.find_first_not_of(spaces);
  if (first == std::string_view::npos) return {};
  return words.substr(first, words.find_last_not_of(spaces) - first + 1);
}

std::string_view without_byte_order_mark(std::string_view file) {
  constexpr std::string_view mark = "\xef\xbb\xbf";
  return file.starts_with(mark) ? file.substr(mark.size()) : file;
}

std::size_t length_of(std::string_view words) {
  const auto starts_a_code_point = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
  };
  return static_cast<std::size_t>(std::count_if(words.begin(), words.end(), starts_a_code_point));
}

std::string checked_passage(std::string_view words, std::string_view what, std::size_t longest) {
  words = trimmed(words);
  require(length_of(words) <= longest, Code::bad_request, what, " can be ", longest, " characters at most.");
  const auto is_unprintable = [](char letter) { return is_control(letter) && !is_layout(letter); };
  require(std::none_of(words.begin(), words.end(), is_unprintable), Code::bad_request, what,
          " cannot hold control characters.");
  return std::string(words);
}

std::string checked_line(std::string_view words, std::string_view what, std::size_t longest) {
  std::string line = checked_passage(words, what, longest);
  require(!line.empty(), Code::bad_request, what, " cannot be empty.");
  require(std::none_of(line.begin(), line.end(), is_layout), Code::bad_request, what, " must be one line.");
  return line;
}

int checked_number(int number, std::string_view what, int lowest, int highest) {
  require(number >= lowest && number <= highest, Code::bad_request, what, " must be from ", lowest, " to ",
          highest, ", not ", number, ".");
  return number;
}

}  // namespace asterism
