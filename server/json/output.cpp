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

/// Copies the first bytes of a value by copying them all, which takes no call and no loop. Gives their end.
template <class Padded>
char* copy_padded(const Padded& value, std::size_t size, char* to) {
  std::memcpy(to, &value, sizeof value);
  return to + size;
}

constexpr std::size_t most_digits = 32;

}  // namespace

void Output::add_text(std::string_view words) {
  if (is_plain(words)) {
    char* const quote = room_for(words.size() + 2);
    *quote = end_[-1] = '"';
    std::copy(words.begin(), words.end(), quote + 1);
    return;
  }
  add('"');
  for (const char letter : words) needs_escape(letter) ? add_escaped(*this, letter) : add(letter);
  add('"');
}

void Output::add_token(const Token& token) {
  char* const quote = room_for(1 + sizeof token);
  char* const last = copy_padded(token, std::string_view(token).size(), quote + 1);
  *quote = *last = '"';
  end_ = last + 1;
}

void Output::add_word(const Quoted& word) {
  end_ = copy_padded(word, word.size_, room_for(sizeof word));
}

void Output::add_name(const Name& name) {
  char* const comma = room_for(1 + sizeof name);
  *comma = ',';
  end_ = copy_padded(name, name.size_, comma[-1] == '{' ? comma : comma + 1);
}

void Output::add_integer(std::int64_t number) {
  char* const digits = room_for(most_digits);
  end_ = std::to_chars(digits, end_, number).ptr;
}

void Output::add_real(double number) {
  char* const digits = room_for(most_digits);
  end_ = std::to_chars(digits, end_, std::isfinite(number) ? number : 0.0).ptr;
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
