// JSON of any shape, as words. Nothing here refuses: what is missing is empty.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "json/document.hpp"

namespace asterism::spreadsheets {

using JsonPath = std::initializer_list<std::string_view>;

std::optional<json::Value> value_at(const json::Value& root, JsonPath path);

/// A plain value as it is written, a list parted by commas, and an object by its name or else its values.
std::string phrase_of(const json::Value& value);
std::string phrase_at(const json::Value& root, JsonPath path);

/// Text, a list of paragraphs, or the nested entries, lists and tables of 5etools.
std::string passage_of(const json::Value& value);

/// "1 minute", "10 minutes", "30 feet". With no amount, the unit alone.
std::string measure(std::string_view amount, std::string_view unit);

/// Adds to a list, if there is anything to add.
void append_part(std::string& list, std::string_view separator, std::string_view part);

}  // namespace asterism::spreadsheets
