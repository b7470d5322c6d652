#include "json/output.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>

namespace asterism::json {
namespace {

bool needs_escape(char letter) {
  return static_cast<unsigned char>(letter) < ' ' || letter == '"' || letter == '\\';
}

/// The same for eight letters at once: taking `n` from a byte below `n` borrows from its top bit.
bool any_of_eight_needs_escape(const char* letters) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  std::uint64_t word = 0;
  std::memcpy(&word, letters, sizeof word);
  const std::uint64_t borrows =
      (word - ones * ' ') | ((word ^ ones * '"') - ones) | ((word ^ ones * '\\') - ones);
  return (borrows & ~word & ones * 0x80) != 0;
}

bool is_plain(std::string_view words) {
  constexpr std::size_t eight = 8;
  if (words.size() < eight)
    return std::none_of(words.begin(), words.end(), [](char letter) { return needs_escape(letter); });
  for (std::size_t at = 0; at + eight < words.size(); at += eight) {
    if (any_of_eight_needs_escape(&words[at])) return false;
  }
  return !any_of_eight_needs_escape(&words[words.size() - eight]);
}

/// Two copies of a fixed size, which may overlap, cover any length up to twice it without a call.
template <std::size_t Size>
void copy_both_ends(char* to, std::string_view word) {
  std::memcpy(to, word.data(), Size);
  std::memcpy(to + word.size() - Size, word.data() + word.size() - Size, Size);
}

/// Returns the end of what it wrote.
inline char* put_quoted(char* to, std::string_view word) {
  *to++ = '"';
  if (word.size() >= 8 && word.size() <= 16) {
    copy_both_ends<8>(to, word);
  } else if (word.size() >= 4 && word.size() < 8) {
    copy_both_ends<4>(to, word);
  } else {
    std::copy(word.begin(), word.end(), to);
  }
  to[word.size()] = '"';
  return to + word.size() + 1;
}

void add_escaped(Output& out, char letter) {
  constexpr std::string_view hex = "0123456789abcdef";
  out.add('\\');
  if (letter == '"' || letter == '\\') {
    out.add(letter);
  } else if (letter == '\n') {
    out.add('n');
  } else {
    out.add("u00");
    out.add(hex[letter / hex.size()]);
    out.add(hex[letter % hex.size()]);
  }
}

template <class Number>
void add_number(Output& out, Number number) {
  std::array<char, 32> digits{};
  out.add({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

}  // namespace

void Output::add_text(std::string_view words) {
  if (is_plain(words)) return add_word(words);
  add('"');
  for (const char letter : words) needs_escape(letter) ? add_escaped(*this, letter) : add(letter);
  add('"');
}

void Output::add_word(std::string_view word) {
  put_quoted(room_for(word.size() + 2), word);
}

void Output::add_name(std::string_view name) {
  separate();
  *put_quoted(room_for(name.size() + 3), name) = ':';
}

void Output::add_integer(std::int64_t number) {
  add_number(*this, number);
}

void Output::add_real(double number) {
  add_number(*this, std::isfinite(number) ? number : 0.0);
}

void Output::grow_by(std::size_t bytes) {
  const std::size_t size = 2 * written().size() + bytes;
  auto larger = std::make_unique_for_overwrite<char[]>(size);
  end_ = std::copy(begin_, end_, larger.get());
  larger_ = std::move(larger);
  begin_ = larger_.get();
  limit_ = begin_ + size;
}

}  // namespace asterism::json
