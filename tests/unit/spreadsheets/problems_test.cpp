#include "spreadsheets/columns/entry_cells.hpp"
#include "spreadsheets/report/preview.hpp"
#include "support.hpp"

namespace asterism::spreadsheets {
namespace {

const std::string header = "Focus,Fulcrum,Cathexis,Spell\n";

TEST_CASE("every problem is named with its row and column, in order") {
  CHECK(imported(header + "Fool,Sun,Ace of Cups,Light\nFool,Sun,1 of Hearts,Bless\nMoon,Sun,2 of Cups,Aid\n"
                          "Fool,Sun,Dozen of Cups,Aid\nFool,Sun,3 of Cups,#REF!\n") ==
        "row 3, column D: The Fool, the Sun and the Ace of Cups are “Bless” here, which conflicts with "
        "“Light” in row 2.\n"
        "row 4, column A: “Moon” is a fulcrum, not a focus.\n"
        "row 5, column C: “Dozen of Cups” has no such rank or suit. The ranks are Ace to Ten, Page, Knight, "
        "Queen and King.\n"
        "row 6, column D: “#REF!” is a formula that failed, not a spell.\n");
}

TEST_CASE("a conflict between sheets names both") {
  CHECK(imported(workbook_of({{"Mine", "Fool,Sun,Cups,Light\n"}, {"Yours", "\nFool,Sun,any Cup,Aid\n"}})) ==
        "sheet Yours, row 2, column D: The Fool, the Sun and the Ace of Cups are “Aid” here, which conflicts "
        "with "
        "“Light” in row 1 of sheet “Mine”.\n");
}

TEST_CASE("a blank among cards that are written out on every row is an omission, not a merged cell") {
  CHECK(imported(
            header +
            "Fool,Sun,Ace of Cups,Light\nFool,Sun,2 of Cups,Aid\n,Sun,3 of Cups,Bless\nFool,Sun,,Bane\n") ==
        "row 4, column D: “Bless” has no focus. Name one, or write “any”.\n"
        "row 5, column D: “Bane” has no cathexis. Name one, or write “any”.\n");
  CHECK(imported("Focus,Fulcrum,Suit,Rank,Spell\nFool,Sun,Cups,,Light\n")
            .ends_with("has no rank. Name one, or write “any”.\n"));
  CHECK(imported(header + "Fool,Sun,King,Light\n").ends_with("has no suit. Name one, or write “any”.\n"));
}

TEST_CASE("a slip in a grid's header, a merged cell or a sheet's name is reported once") {
  CHECK(
      imported(
          "Focus,Cathexis,Death,Mooon,Sun,World\nFool,Cups,Aid,Aid,Aid,Aid\nFool,Wands,Aid,Aid,Aid,Aid\n") ==
      "row 1, column D: “Mooon” is not a card. Did you mean the Moon?\n");
  CHECK(imported(header + "Foool,Sun,Cups,Aid\n,,Wands,Aid\n,,Swords,Aid\n") ==
        "row 2, column A: “Foool” is not a card. Did you mean the Fool?\n");
  CHECK(imported(workbook_of({{"Foool", ",Sun,Moon\nCups,Aid,Aid\nWands,Aid,Aid\n"}})) ==
        "sheet Foool, row 2, column B: Nothing gives the focus of the spells from here on. Add a column, "
        "name the "
        "sheet after the card, or map the columns.\n");
}

TEST_CASE("rows under a heading with a slip do not fall under the heading before it") {
  CHECK(imported("Fulcrum,Cathexis,Spell\nEmpress\nSun,Cups,Aid\nEmporer\nMoon,Cups,Bane\n")
            .starts_with("row 5, column C: Nothing gives the focus"));
}

TEST_CASE("tables side by side are refused rather than half read") {
  CHECK(imported("Focus,Fulcrum,Cathexis,Spell,,Focus,Fulcrum,Cathexis,Spell\nFool,Sun,Cups,Aid,,Fool,Moon,"
                 "Cups,Bane\n")
            .starts_with("row 1, column F: This is a second focus column."));
}

TEST_CASE("a cell past the last title is pointed out") {
  CHECK(lines_of(read_list(read_delimited(header + "Fool,Sun,Cups,Tea, Hot\n")).findings.notices) ==
        "row 2, column E: “Hot” is in a column with no title, which was left out.\n");
}

TEST_CASE("a file with no spells in it is refused, so that it cannot empty a list") {
  for (const std::string& csv : {std::string(), header, std::string("name,age\nMo,31\n")}) {
    CHECK(imported(csv).starts_with("No spell list was found."));
  }
}

TEST_CASE("a file of nothing but problems lists 200 and counts the rest") {
  std::string csv = header;
  for (int row = 0; row < 500; ++row) csv += "Sun,Sun,Cups,Aid\n";
  const ImportReport report = report_on(read_list(read_delimited(csv)).findings, 0);
  CHECK(report.findings.problems.size() == 200);
  CHECK(report.message ==
        "Nothing was imported. Row 2, column A: “Sun” is a fulcrum, not a focus. There are 500 problems in "
        "all.");
}

TEST_CASE("rows cannot cover the list without end") {
  std::string csv = header;
  for (int row = 0; row < 1'001; ++row) csv += "any,any,any,Aid\n";
  CHECK(imported(csv).starts_with("These rows cover the whole list more than a thousand times over."));
}

TEST_CASE("a gap's note and inversions come back from an export") {
  SpellList list;
  list.entries.set(Asterism::at(0), {.spell = "Aid"});
  list.entries.set(Asterism::at(1), {.inverted = {Corner::focus}, .note = "Decide later"});
  const ListReading reading = read_list(read_delimited(write_csv(rows_of(list.entries))));
  ListEntry gap = with_entries({}, reading.entries, true).entries.at(Asterism::at(1));
  gap.edited = false;
  CHECK(gap == list.entries.at(Asterism::at(1)));
}

TEST_CASE("rows with no spell are counted, and so are the entries that a ban would keep out") {
  const ListReading reading = read_list(read_delimited(
      header + std::string("Fool,Sun,2 of Cups,Aid\nFool,Sun,3 of Cups,-\nFool,Sun,4 of Cups,\n")));
  CHECK(reading.blank_rows == 2);
  const SpellList before{.tuning = {.banned = {"Aid"}}};
  CHECK(effect_on_entries(before, with_entries(before, reading.entries, false)).barred == 1);
}

TEST_CASE("a preview counts what is added, changed, removed and left as a gap, and names new homebrew") {
  const auto entries_in = [](const std::string& csv) { return read_list(read_delimited(csv)).entries; };
  const SpellList before = with_entries({}, entries_in("Fool,Sun,1-3 of Cups,Aid\n"), true);
  const auto rows = entries_in("Fool,Sun,2 of Cups,AID\nFool,Sun,3-7 of Cups,Moth Dance\n");
  const ImportEffect replaced = effect_on_entries(before, with_entries(before, rows, true));
  CHECK(std::array{replaced.tally.added, replaced.tally.changed, replaced.tally.removed,
                   replaced.tally.unchanged} == std::array<std::size_t, 4>{4, 1, 1, 1});
  CHECK(replaced.gaps == asterism_count - 6);
  CHECK(replaced.homebrew == std::vector<std::string>{"Moth Dance"});
  CHECK(replaced.examples.front().before == "Aid");
  CHECK(effect_on_entries(before, with_entries(before, rows, false)).tally.removed == 0);
}

}  // namespace
}  // namespace asterism::spreadsheets
