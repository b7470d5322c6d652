// JSON text as it is written. Most fits on the stack, and is copied once, into a string of just its size.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

namespace asterism::json {

class Output {
 public:
  Output() {}  // NOLINT(modernize-use-equals-default): a defaulted one would have `first_` zeroed
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  std::string_view written() const { return {begin_, end_}; }

  void add(char mark) { *room_for(1) = mark; }
  /// Adds what is JSON already.
  void add(std::string_view json) { std::copy(json.begin(), json.end(), room_for(json.size())); }
  /// Adds a comma, unless an object or a list has just opened.
  void separate() {
    if (end_[-1] != '{' && end_[-1] != '[') add(',');
  }

  void add_text(std::string_view words);
  /// Text that needs no escaping.
  void add_word(std::string_view word);
  /// Opens a member of an object. The name must need no escaping.
  void add_name(std::string_view name);
  void add_integer(std::int64_t number);
  void add_real(double number);

 private:
  char* room_for(std::size_t bytes) {
    if (bytes > static_cast<std::size_t>(limit_ - end_)) grow_by(bytes);
    return std::exchange(end_, end_ + bytes);
  }
  void grow_by(std::size_t bytes);

  std::array<char, 4096> first_;
  std::unique_ptr<char[]> larger_;
  char* begin_ = first_.data();
  char* end_ = begin_;
  char* limit_ = begin_ + first_.size();
};

}  // namespace asterism::json
