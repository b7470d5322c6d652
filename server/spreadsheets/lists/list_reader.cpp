#include "spreadsheets/lists/list_reader.hpp"

#include <algorithm>
#include <set>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "spreadsheets/lists/inference.hpp"
#include "spreadsheets/lists/table_reader.hpp"

namespace asterism::spreadsheets {
namespace {

bool has_spells(const Table& table) {
  return contains(table.roles, ColumnRole::spell) || contains(table.roles, ColumnRole::grid);
}

/// A table that names one card to a row, with nothing to add the others, is a key to the cards or the like.
bool is_about_asterisms(const Table& table, const WorksheetReading& reading) {
  Facets named = reading.by_name.named;
  for (const Coverage& heading : reading.headings) named |= heading.named;
  if (corners_in(named | table.facets()) < 2) return !table.axes.empty();
  if (!contains(table.roles, ColumnRole::cards) || !table.axes.empty()) return true;
  for (std::size_t row = table.first_row; row < table.end_row; ++row) {
    Facets in_row = named;
    for (const std::string& cell : reading.sheet.rows[row])
      in_row |= reading.cards.look_at(cell).coverage.named;
    if (corners_in(in_row) > 1) return true;
  }
  return false;
}

/// Columns of mixed cards may repeat, up to a card each. Any other repeat is most likely two tables side
/// by side, and half of them would be lost.
std::optional<std::size_t> repeated_column(const Table& table) {
  std::multiset<ColumnRole> seen;
  for (std::size_t column = 0; column < table.roles.size(); ++column) {
    const ColumnRole role = table.roles[column];
    if (facets_of(role) == facet::none && role != ColumnRole::spell) continue;
    if (seen.count(role) == (role == ColumnRole::cards ? 4 : 1)) return column;
    seen.insert(role);
  }
  return std::nullopt;
}

std::string layout_of(const Table& table, const WorksheetReading& reading) {
  const Facets down = Table{.roles = table.roles}.facets();
  const Facets across = Table{.axes = table.axes}.facets();
  std::string words = table.axes.empty() ? "A list with a row for each spell" : "A grid";
  if (!table.axes.empty() && down != facet::none)
    words += text(" with the ", name_of_facets(down), " down the side");
  if (!table.axes.empty())
    words += text(down != facet::none ? " and" : " with", " the ", name_of_facets(across), " along the top");
  const Facets by_name = reading.by_name.named & ~(down | across);
  if (by_name != facet::none) words += text("; the sheet’s name gives the ", name_of_facets(by_name));
  if (reading.cards.courts() == Courts::thoth)
    words += "; as in the Thoth deck, the Prince is the Knight and the Knight the King";
  return words + ".";
}

/// A numeral for a name is read as the one facet that the columns leave out.
Coverage cards_in_name(std::string_view name, const Table& table, CardReader& cards) {
  const Facets missing = facet::all & ~table.facets();
  const Facets wanted = cards.look_at(name).numeral && corners_in(missing) == 1 ? missing : facet::all;
  return cards.fits(name, wanted) ? std::get<Coverage>(cards.read(name, wanted)) : Coverage{};
}

void read_sheet(WorksheetReading reading, const SheetMapping& mapping) {
  Notebook& notebook = reading.notebook;
  if (mapping.skip.value_or(false)) return notebook.summarise("Left out, as you asked.", 0, {});
  const std::size_t claims_before = reading.claims.size();
  const std::string_view name = mapping.name ? *mapping.name : reading.sheet.name;
  CardReader names(reading.cards.courts());
  std::optional<std::string> layout;
  ColumnRoles roles;
  for (Table& table : tables_in(reading.sheet, mapping, reading.cards)) {
    if (!mapping.columns) infer_roles(table, reading.sheet, reading.cards);
    reading.by_name = cards_in_name(name, table, names);
    if (!layout) roles = table.roles;
    if (const std::optional<std::size_t> column = repeated_column(table)) {
      notebook.problem(reading.at(std::max<std::size_t>(table.first_row, 1) - 1, column),
                       text("This is a second ", name_of(table.roles[*column]), " column. Put tables under ",
                            "one another, not side by side, or map the columns."));
      continue;
    }
    const bool is_list = is_about_asterisms(table, reading);
    if (is_list && has_spells(table) && !layout) layout = layout_of(table, reading);
    if (is_list && !has_spells(table)) {
      notebook.notice(reading.at(table.first_row),
                      "These cards have no column that is plainly their spells, so they were left out.");
    }
    // Rows that are no list may still hold the headings of the next table.
    read_table(
        is_list && has_spells(table) ? table : Table{.first_row = table.first_row, .end_row = table.end_row},
        reading);
  }
  notebook.summarise(layout.value_or("Left out: it holds no spell list."),
                     reading.claims.size() - claims_before, roles);
}

}  // namespace

ListReading read_list(const Workbook& workbook, const Mappings& mappings) {
  Notebook notebook(workbook);
  CardReader cards(courts_of(workbook));
  std::vector<Claim> claims;
  std::size_t blank_rows = 0;
  for (std::size_t index = 0; index < workbook.size(); ++index) {
    read_sheet({workbook[index], index, cards, notebook, claims, blank_rows}, mapping_for(mappings, index));
  }
  if (claims.empty() && !notebook.has_problems()) {
    notebook.problem(
        "No spell list was found. It needs a focus, a fulcrum, a cathexis and a spell for each entry, as "
        "columns or as a grid.");
  }
  std::vector<ImportedEntry> entries = settle(claims, notebook);
  return {std::move(entries), std::move(notebook).finish(), blank_rows};
}

void notice_blank_rows(SheetFindings& findings, std::size_t blank_rows) {
  if (blank_rows == 0) return;
  findings.notices.push_back(
      {.message = text(
           counted(static_cast<long>(blank_rows), "row has", "rows have"),
           " no spell, or only a dash. A merge leaves such an entry as it is; write (gap) to clear it.")});
}

}  // namespace asterism::spreadsheets
