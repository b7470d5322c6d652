// One spell of a JSON book, in the shapes that collections give it.
#pragma once

#include <optional>

#include "json/document.hpp"
#include "spreadsheets/formats/records.hpp"

namespace asterism::spreadsheets {

/// Where a Foundry item keeps its facts.
std::optional<json::Value> foundry_facts(const json::Value& item);

/// Adds the fields of a flat object, or one from 5e-database, Open5e, 5etools or Foundry, to the latest
/// spell.
void add_fields(const json::Value& spell, SpellRecords& records);

}  // namespace asterism::spreadsheets
