// Spell books in JSON.
#pragma once

#include <string>
#include <string_view>

#include "json/document.hpp"
#include "spreadsheets/cells/worksheet.hpp"

namespace asterism::spreadsheets {

/// By how it opens: "[Homebrew] spells" and "{{wide" are not.
bool looks_like_json(std::string_view source);

/// An object to each line, as in Foundry's packs, becomes a list.
std::string as_one_document(std::string source);

/// Finds the spells: one, a list, or those under some keys. Refuses JSON that holds none.
Workbook read_json_book(const json::Value& root);

}  // namespace asterism::spreadsheets
