// What one cell says about cards: "IX The Hermit", "5 of Staves", "8-10 of Wands", "any".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

#include "spreadsheets/card_names/coverage.hpp"
#include "spreadsheets/cells/worksheet.hpp"

namespace asterism::spreadsheets {

/// A cell by itself, before its column says what it ought to be.
struct CardCell {
  Coverage coverage;
  /// The cell is only a numeral, which may be a rank, a major or just a number.
  std::optional<int> numeral;
  /// Why a cell that is about cards cannot be taken as it stands.
  std::string doubt;

  /// Plainly about cards, as "Cups" and "any" are, and "3" and "Fireball" are not.
  bool is_worded() const { return !numeral && (coverage.named | coverage.open) != facet::none; }
  bool is_about_cards() const { return numeral || is_worded(); }
};

/// In the Thoth deck the Prince is the knight, and the Knight is the king.
enum class Courts : std::uint8_t { usual, thoth };

/// Thoth's, if the cards that are named include a Prince and a Knight, and no King.
Courts courts_of(const Workbook& workbook);

CardCell read_card_cell(std::string_view cell, Courts courts = Courts::usual);

/// The cards that a cell covers, or a sentence on why it cannot be read.
using Reading = std::variant<Coverage, std::string>;

/// Reads each distinct text once, since a list repeats a few dozen names thousands of times. The cells
/// must outlive it.
class CardReader {
 public:
  explicit CardReader(Courts courts = Courts::usual) : courts_(courts) {}

  Courts courts() const { return courts_; }
  const CardCell& look_at(std::string_view cell);
  /// Worded, and more than a letter, which may as well be a column's title.
  bool is_plainly_cards(std::string_view cell) { return cell.size() > 1 && look_at(cell).is_worded(); }
  bool has_plain_cards(const std::vector<std::string>& row);
  /// Reads a cell in a place that is meant to give `wanted`.
  Reading read(std::string_view cell, Facets wanted);
  /// Whether `read` would succeed.
  bool fits(std::string_view cell, Facets wanted);

 private:
  Courts courts_;
  std::unordered_map<std::string_view, CardCell> seen_;
};

}  // namespace asterism::spreadsheets
