// Which rows of a book are not spells: headers, headings, titles and footers.
#pragma once

#include <cstddef>
#include <optional>

#include "spreadsheets/cells/worksheet.hpp"
#include "spreadsheets/columns/mapping.hpp"

namespace asterism::spreadsheets {

/// A header titles the spell's name, and a fact or a row's number too, unless it is the only column.
std::optional<ColumnRoles> header_in(const Row& row);

/// The row of a worksheet's first header from `first_row` on. Failing one, any row that titles a name will
/// do.
std::optional<std::size_t> first_header(const Worksheet& worksheet, std::size_t first_row);

/// Under one header it takes more to be another, since a spell's own cells may say "Spell" and "Ritual".
bool is_next_header(const Row& row, std::size_t name_column, bool book_has_facts);

/// Whether some column says more of a spell than its name.
bool has_facts(const ColumnRoles& roles);

/// Whether a row that has text where a name belongs is a title or a footer.
bool is_remark(const Worksheet& worksheet, std::size_t row, std::size_t name_column, bool book_has_facts);

}  // namespace asterism::spreadsheets
