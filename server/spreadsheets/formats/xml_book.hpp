// Spell books in the XML of compendiums.
#pragma once

#include <string>
#include <string_view>

#include "spreadsheets/cells/worksheet.hpp"

namespace asterism::spreadsheets {

bool looks_like_xml(std::string_view source);

/// Takes each <spell>, wherever it is. No entity is expanded but XML's own five.
Workbook read_xml_book(std::string_view source);

}  // namespace asterism::spreadsheets
