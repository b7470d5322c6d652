#include "json/output.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <utility>

namespace asterism::json {
namespace {

/// One letter, or a `Block` of them.
template <class Letters>
auto needs_escape(Letters letters) {
  return (letters < ' ') | (letters == '"') | (letters == '\\');
}

using Block = unsigned char __attribute__((vector_size(16)));

/// It reads up to a block past `last`.
bool is_plain(const char* first, const char* last) {
  decltype(needs_escape(Block{})) found{};
  for (Block block; first < last; first += sizeof block) {
    std::memcpy(&block, first, sizeof block);
    found |= needs_escape(block);
  }
  const auto [left, right] = std::bit_cast<std::array<std::uint64_t, 2>>(found);
  return (left | right) == 0;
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

[[gnu::cold]] void add_escaped(Output& out, std::string_view words) {
  out.add('"');
  for (const char letter : words)
    needs_escape(static_cast<unsigned char>(letter)) != 0 ? add_escaped(out, letter) : out.add(letter);
  out.add('"');
}

/// Copies the first bytes of a value by copying them all, which takes no call and no loop. Gives their end.
template <class Padded>
char* copy_padded(const Padded& value, std::size_t size, char* to) {
  std::memcpy(to, &value, sizeof value);
  return to + size;
}

}  // namespace

void Output::add_text(std::string_view words) {
  make_room_for(words.size());
  char* const last = std::copy(words.begin(), words.end(), end_ + 1);
  std::fill_n(last, sizeof(Block), ' ');
  if (!is_plain(end_ + 1, last)) return add_escaped(*this, words);
  *end_ = *last = '"';
  advance_to(last + 1);
}

void Output::add_token(const Token& token) {
  char* const quote = end_;
  char* const last = copy_padded(token, std::string_view(token).size(), quote + 1);
  *quote = *last = '"';
  advance_to(last + 1);
}

void Output::add_word(const Quoted& word) {
  advance_to(copy_padded(word, word.size_, end_));
}

void Output::add_name(const Name& name) {
  char* const comma = end_;
  *comma = ',';
  advance_to(copy_padded(name, name.size_, comma[-1] == '{' ? comma : comma + 1));
}

void Output::add_integer(std::int64_t number) {
  advance_to(std::to_chars(end_, end_ + slack, number).ptr);
}

void Output::add_real(double number) {
  advance_to(std::to_chars(end_, end_ + slack, std::isfinite(number) ? number : 0.0).ptr);
}

void Output::grow_by(std::size_t bytes) {
  const std::size_t size = 2 * written().size() + bytes;
  auto larger = std::make_unique_for_overwrite<char[]>(size + slack);
  end_ = std::copy(begin_, end_, larger.get());
  larger_ = std::move(larger);
  begin_ = larger_.get();
  limit_ = begin_ + size;
}

}  // namespace asterism::json
