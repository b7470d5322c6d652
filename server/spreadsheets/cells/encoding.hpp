// The encodings that spreadsheet programs save text in.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace asterism::spreadsheets {

/// Reads UTF-8, UTF-16 in either byte order, with or without a byte order mark, or Windows-1252.
/// Refuses bytes that are not text, and says so if they are a workbook.
std::string to_utf8(std::string_view bytes);

/// Takes one code point off the front of `bytes`, which is not empty. Gives nothing if it is not UTF-8.
std::optional<char32_t> take_code_point(std::string_view& bytes);
void append_code_point(std::string& out, char32_t point);

}  // namespace asterism::spreadsheets
