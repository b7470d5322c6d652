// JSON text as it is written. Most fits on the stack.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

#include "base/id.hpp"

namespace asterism::json {

/// A short word in its quotes, padded so that writing it is one copy of a fixed size. It must need no
/// escaping.
class Quoted {
 public:
  constexpr Quoted() = default;
  constexpr explicit Quoted(std::string_view word, std::string_view after = {}) {
    for (const std::string_view part : {std::string_view("\""), word, std::string_view("\""), after}) {
      for (const char letter : part) letters_.at(size_++) = letter;
    }
  }

 private:
  friend class Output;
  std::array<char, 31> letters_{};
  std::uint8_t size_ = 0;
};

/// The name of a member, with its colon.
struct Name : Quoted {
  constexpr Name() = default;
  constexpr explicit Name(std::string_view name) : Quoted(name, ":") {}
};

class Output {
 public:
  Output() {}  // NOLINT(modernize-use-equals-default): a defaulted one would have `first_` zeroed
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  std::string_view written() const { return {begin_, end_}; }
  void clear() { end_ = begin_; }

  void add(char mark) { *room_for(1) = mark; }
  /// Adds what is JSON already.
  void add(std::string_view json) { std::copy(json.begin(), json.end(), room_for(json.size())); }
  /// Adds a comma, unless an object or a list has just opened.
  void separate() {
    if (end_[-1] != '{' && end_[-1] != '[') add(',');
  }

  void add_text(std::string_view words);
  void add_token(const Token& token);
  void add_word(const Quoted& word);
  /// Opens a member of an object.
  void add_name(const Name& name);
  void add_integer(std::int64_t number);
  void add_real(double number);

 private:
  char* room_for(std::size_t bytes) {
    if (bytes > static_cast<std::size_t>(limit_ - end_)) grow_by(bytes);
    return std::exchange(end_, end_ + bytes);
  }
  [[gnu::cold]] void grow_by(std::size_t bytes);

  std::array<char, 4096> first_;
  std::unique_ptr<char[]> larger_;
  char* begin_ = first_.data();
  char* end_ = begin_;
  char* limit_ = begin_ + first_.size();
};

}  // namespace asterism::json
