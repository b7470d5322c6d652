// `asterism spells check`.
#pragma once

#include <filesystem>
#include <iosfwd>

namespace asterism::spreadsheets {

/// Writes a CSV or TSV list to `out` as canonical CSV and returns 0, or its problems to `err` and returns 1.
int check_file(const std::filesystem::path& file, std::ostream& out, std::ostream& err);

}  // namespace asterism::spreadsheets
