#include "spreadsheets/cells/words.hpp"

#include <algorithm>
#include <charconv>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace asterism::spreadsheets {
namespace {

bool is_among(char32_t point, std::u32string_view points) {
  return points.find(point) != std::u32string_view::npos;
}

bool is_space(char32_t point) {
  return is_among(point, U" \t\u00A0\u202F\u3000") || (point >= 0x2000 && point <= 0x200A);
}

bool is_invisible(char32_t point) {
  return point < U' ' || is_among(point, U"\x7F\u00AD\u200B\u2060\uFEFF");
}

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

/// What a folded code point adds to a word: letters or digits, a mark, or " " for a break.
std::string piece_of(char32_t point) {
  if ((point >= U'a' && point <= U'z') || (point >= U'0' && point <= U'9')) return {static_cast<char>(point)};
  if (point == U'æ') return "ae";
  if (is_among(point, U"-‐‒–—−")) return "-";
  if (is_among(point, U",;/&|\n、")) return ",";
  if (is_among(point, U"+*?")) return {static_cast<char>(point)};
  if (point < 0xC0 || is_among(point, U"×÷•→↓")) return " ";
  std::string out;
  append_code_point(out, point);
  return out;
}

bool is_mark(std::string_view word) {
  return word.size() == 1 && contains(std::string_view("-,+*?"), word.front());
}

}  // namespace

std::string tidied(std::string_view cell) {
  std::string out;
  while (!cell.empty()) {
    if (cell.starts_with("\r\n")) cell.remove_prefix(1);
    const char32_t point = take_code_point(cell);
    if (point > U' ' && point < 0x7F) {
      out += static_cast<char>(point);
    } else if (point == U'\n' || point == U'\r') {
      out += '\n';
    } else if (is_space(point)) {
      out += ' ';
    } else if (!is_invisible(point)) {
      append_code_point(out, point);
    }
  }
  return std::string(trimmed(out));
}

std::string one_line(std::string_view cell) {
  std::string out = tidied(cell);
  std::replace(out.begin(), out.end(), '\n', ' ');
  out.erase(std::unique(out.begin(), out.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
            out.end());
  return out;
}

std::string shortened(std::string_view cell) {
  constexpr int longest = 60;
  std::string_view rest = cell;
  for (int count = 0; count < longest && !rest.empty(); ++count) take_code_point(rest);
  return text(cell.substr(0, cell.size() - rest.size()), rest.empty() ? "" : "…");
}

std::string in_quotes(std::string_view cell) {
  return text("“", one_line(shortened(cell)), "”");
}

std::vector<std::string> words_of(std::string_view cell) {
  std::vector<std::string> words;
  bool in_word = false;
  const std::string plain = search_form(cell);
  for (std::string_view rest = plain; !rest.empty();) {
    // An ellipsis is a dash, as in "2…5", and folds to three stops.
    const bool is_ellipsis = rest.starts_with("...");
    if (is_ellipsis) rest.remove_prefix(3);
    const std::string piece = is_ellipsis ? "-" : piece_of(take_code_point(rest));
    const bool joins = in_word && !is_mark(piece) && is_digit(piece.front()) == is_digit(words.back().back());
    if (piece != " ") (joins ? words.back() : words.emplace_back()) += piece;
    in_word = piece != " " && !is_mark(piece);
  }
  return words;
}

std::string title_key(std::string_view cell) {
  std::string key;
  for (const std::string& word : words_of(shortened(cell.substr(0, cell.find_first_of("([", 1))))) {
    if (!is_mark(word) && word != "the") key += word;
  }
  return key;
}

std::optional<int> whole_number(std::string_view word) {
  const std::size_t point = std::min(word.find_first_of(".,"), word.size());
  const std::string_view digits = word.substr(0, point);
  const bool is_whole = word.find_first_not_of('0', point + 1) == std::string_view::npos;
  if (!is_whole || digits.empty() || digits.size() > 4) return std::nullopt;
  if (!std::all_of(digits.begin(), digits.end(), is_digit)) return std::nullopt;
  int number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

std::vector<std::string_view> alternatives(std::string_view list) {
  std::vector<std::string_view> parts;
  while (!list.empty()) {
    parts.push_back(list.substr(0, list.find('|')));
    list.remove_prefix(std::min(parts.back().size() + 1, list.size()));
  }
  return parts;
}

bool is_one_of(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == '|') && (end == list.size() || list[end] == '|'))
      return !contains(word, '|');
  }
  return false;
}

std::string_view take_line(std::string_view& source) {
  const std::string_view line = source.substr(0, source.find_first_of("\r\n"));
  source.remove_prefix(line.size());
  source.remove_prefix(source.starts_with("\r\n") ? 2 : std::min<std::size_t>(source.size(), 1));
  return line;
}

}  // namespace asterism::spreadsheets
