#include "spreadsheets/formats/json_values.hpp"

#include "base/text.hpp"

namespace asterism::spreadsheets {
namespace {

template <class Describe>
std::string joined(const json::Value& list, std::string_view separator, Describe describe) {
  if (!list.is_list()) return describe(list);
  std::string out;
  for (const json::Value& item : list.items()) append_part(out, separator, describe(item));
  return out;
}

std::string table_row(const json::Value& row) {
  const auto cell_text = [](const json::Value& cell) {
    if (!value_at(cell, {"roll"})) return passage_of(cell);
    std::string range = phrase_at(cell, {"roll", "exact"}) + phrase_at(cell, {"roll", "min"});
    append_part(range, "–", phrase_at(cell, {"roll", "max"}));
    return range;
  };
  return joined(value_at(row, {"row"}).value_or(row), " | ", cell_text);
}

}  // namespace

void append_part(std::string& list, std::string_view separator, std::string_view part) {
  if (!part.empty()) list.append(list.empty() ? "" : separator).append(part);
}

std::optional<json::Value> value_at(const json::Value& root, JsonPath path) {
  std::optional<json::Value> value = root;
  for (const std::string_view name : path)
    value = value && value->is_object() ? value->find(name) : std::nullopt;
  return value;
}

std::string phrase_of(const json::Value& value) {
  if (value.is_list()) return joined(value, ", ", phrase_of);
  if (!value.is_object()) return std::string(value.spelling());
  if (const std::optional<json::Value> name = value.find("name")) return phrase_of(*name);
  std::string phrase;
  for (const json::Value& member : value.members()) {
    // {"wizard": true, "bard": false} names the wizard.
    if (!member.is_boolean()) append_part(phrase, ", ", phrase_of(member));
    if (member.is_boolean() && member.boolean()) append_part(phrase, ", ", member.name());
  }
  return phrase;
}

std::string phrase_at(const json::Value& root, JsonPath path) {
  const std::optional<json::Value> value = value_at(root, path);
  return value ? phrase_of(*value) : "";
}

std::string passage_of(const json::Value& value) {
  if (value.is_list()) return joined(value, "\n\n", passage_of);
  if (!value.is_object()) return phrase_of(value);
  std::string passage;
  for (const json::Value& part : value.members()) {
    const std::string_view name = part.name();
    if (name == "entries" || name == "entry" || name == "value" || name == "text" || name == "footnotes")
      append_part(passage, "\n\n", passage_of(part));
    if (name == "items")
      append_part(passage, "\n\n",
                  joined(part, "\n", [](const json::Value& item) { return "• " + passage_of(item); }));
    if (name == "caption") append_part(passage, "\n", passage_of(part));
    if (name == "colLabels") append_part(passage, "\n", table_row(part));
    if (name == "rows") append_part(passage, "\n", joined(part, "\n", table_row));
  }
  std::string heading = phrase_at(value, {"name"});
  if (!heading.empty() && !heading.ends_with('.') && !heading.ends_with(':')) heading += '.';
  append_part(heading, " ", passage);
  return heading;
}

std::string measure(std::string_view amount, std::string_view unit) {
  if (amount.empty() || unit.empty()) return capitalised(text(amount, unit));
  if (unit == "feet") return text(amount, amount == "1" ? " foot" : " feet");
  if (unit.ends_with('s')) unit.remove_suffix(1);
  return text(amount, " ", unit, amount == "1" ? "" : "s");
}

}  // namespace asterism::spreadsheets
