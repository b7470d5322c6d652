// Checks against reference files that are no part of the project. They pass, with a message, without them.
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "spreadsheets/books/catalogue_reader.hpp"
#include "spreadsheets/card_names/card_cell.hpp"
#include "spreadsheets/cells/words.hpp"
#include "spreadsheets/check.hpp"
#include "support.hpp"
#include "support/reference.hpp"

namespace asterism::spreadsheets {
namespace {

const std::filesystem::path data = reference_data();

std::string contents(const std::filesystem::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(data / file, std::ios::binary).rdbuf();
  return bytes.str();
}

std::multiset<std::string> lines_in(const std::string& csv) {
  std::multiset<std::string> lines;
  std::istringstream in(csv);
  for (std::string line; std::getline(in, line);) lines.insert(line);
  return lines;
}

REFERENCE_CASE("each reference list in text checks as its expected file") {
  for (const std::string name : {"small.plain.csv", "small.excel-europe.csv", "small.no-header.utf16.txt",
                                 "small.expected.csv", "ranges.csv", "full.expected.csv"}) {
    CAPTURE(name);
    std::ostringstream out;
    std::ostringstream err;
    CHECK(check_file(data / "spell-lists" / name, out, err) == 0);
    CHECK(err.str() == "");
    CHECK(lines_in(out.str()) ==
          lines_in(contents(text("spell-lists/", name.substr(0, name.find('.')), ".expected.csv"))));
  }
}

REFERENCE_CASE("the reference list with mistakes is refused for rows 3 to 6") {
  std::vector<std::size_t> rows;
  const ListReading reading = read_list(read_delimited(contents("spell-lists/refused.csv")));
  for (const SheetRemark& problem : reading.findings.problems) rows.push_back(problem.row.value_or(0));
  CHECK(rows == std::vector<std::size_t>{3, 4, 5, 6});
}

REFERENCE_CASE("each reference alias is the card that it stands for") {
  const Workbook names = read_delimited(contents("card-names.tsv"));
  for (const Row& row : names.front().rows) {
    if (row[0] == "kind" || row[1] == "Two..Ten") continue;
    const auto cards_called = [&](std::string_view name) {
      const std::string cell =
          row[0] == "suit" ? text("2 of ", name) : text(name, row[0] == "rank" ? " of Cups" : "");
      CAPTURE(cell);
      const Reading reading = CardReader().read(cell, cell == "O" ? facet::focus : facet::all);
      REQUIRE(std::holds_alternative<Coverage>(reading));
      return std::get<Coverage>(reading).cards;
    };
    for (const std::string_view alias : alternatives(row[3]))
      CHECK(cards_called(alias) == cards_called(row[1]));
  }
}

REFERENCE_CASE("the reference spell facts import as a book") {
  const CatalogueReading reading = read_catalogue(read_delimited(contents("srd-spell-facts.csv")));
  CHECK(lines_of(reading.findings.problems) == "");
  CHECK(reading.spells.size() == 319);
}

}  // namespace
}  // namespace asterism::spreadsheets
