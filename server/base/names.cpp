#include "base/names.hpp"

#include <set>

#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace asterism {
namespace {

/// Unicode's spaces, and the fillers and the empty braille cell that are drawn as one.
bool is_blank(char32_t point) {
  constexpr std::u32string_view blanks =
      U" \x85\u00a0\u115f\u1160\u1680\u2028\u2029\u202f\u205f\u2800\u3000\u3164\uffa0";
  return (point >= 0x2000 && point <= 0x200A) || blanks.find(point) != std::u32string_view::npos;
}

/// These show nothing or reorder their neighbours, and no spelling needs them. Emoji and Persian need
/// joiners.
bool is_needless(char32_t point) {
  return point == 0x200B || point == 0x2060 || point == 0xFEFF || (point >= 0x202A && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x2069);
}

std::string evenly_spaced(std::string_view words) {
  std::string out;
  while (!words.empty()) {
    const char32_t point = take_code_point(words);
    if (is_blank(point)) {
      if (!out.ends_with(' ')) out += ' ';
    } else if (!is_needless(point)) {
      append_code_point(out, point);
    }
  }
  return std::string(trimmed(out));
}

/// Folding drops whatever else is invisible.
std::string look_of(std::string_view name) {
  return evenly_spaced(folded(evenly_spaced(name)));
}

}  // namespace

std::string checked_name(std::string_view words, std::string_view what) {
  std::string name = evenly_spaced(checked_line(words, what, limits::name));
  require(!look_of(name).empty(), Code::bad_request, what, " needs a character that can be seen.");
  return name;
}

std::string distinct_name(const std::string& name, const std::vector<std::string>& others) {
  std::set<std::string> taken;
  for (const std::string& other : others) taken.insert(look_of(other));
  std::string distinct = name;
  for (int number = 2; taken.contains(look_of(distinct)); ++number) distinct = text(name, " ", number);
  return distinct;
}

}  // namespace asterism
