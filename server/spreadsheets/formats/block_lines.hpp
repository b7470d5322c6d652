// What each line of some pasted spell blocks is, taken by itself.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace asterism::spreadsheets {

struct BlockLine {
  enum class Kind : std::uint8_t {
    text,
    label,             ///< "Range: 30 feet", also over two lines
    level_and_school,  ///< "3rd-level conjuration (ritual)"
    heading,           ///< "3rd Level"
  };
  Kind kind = Kind::text;
  std::string_view source;
  std::string_view title;  ///< of a label, the same however it was spelt
  std::string value;       ///< of a label; of the others, the line without its marks
  bool opens_paragraph = false;
};

/// Without empty lines and rules. Nothing, if a table's header comes before any fact, or the lines are more
/// than a book can have.
std::optional<std::vector<BlockLine>> block_lines(std::string_view source);

}  // namespace asterism::spreadsheets
