// The ways that people write a spell's level and its school.
#pragma once

#include <optional>
#include <string_view>

namespace asterism::spreadsheets {

/// The level in "0", "Cantrip", "3rd", "Level 3 spells", "3环" or "3rd-level evocation".
std::optional<int> level_in(std::string_view cell);
/// Where a level is expected, "III", "three", "3e" and "C" will also do.
std::optional<int> level_under_title(std::string_view cell);
/// For "Wizard Cantrips" or "3rd Level (2 slots)", but not "First Aid" or "Cantrip Mastery".
std::optional<int> heading_level(std::string_view cell);

/// The school that is one of the cell's words.
std::optional<std::string_view> school_in(std::string_view cell);
/// The school for "V", "EV" or "evo".
std::optional<std::string_view> school_abbreviated(std::string_view cell);

bool is_class_name(std::string_view word);

}  // namespace asterism::spreadsheets
