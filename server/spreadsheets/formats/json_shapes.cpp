#include "spreadsheets/formats/json_shapes.hpp"

#include <map>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "spreadsheets/cells/words.hpp"
#include "spreadsheets/columns/titles.hpp"
#include "spreadsheets/formats/json_values.hpp"

namespace asterism::spreadsheets {
namespace {

std::string_view yes_if(bool flag) {
  return flag ? "yes" : "no";
}

/// 5etools and Foundry write "bonus", "ft" and "inst".
std::string in_full(const std::string& unit) {
  static const std::map<std::string, std::string> units{{"bonus", "bonus action"},
                                                        {"ft", "feet"},
                                                        {"mi", "mile"},
                                                        {"m", "metre"},
                                                        {"km", "kilometre"},
                                                        {"any", "unlimited"},
                                                        {"inst", "instantaneous"},
                                                        {"instant", "instantaneous"},
                                                        {"perm", "permanent"},
                                                        {"disp", "until dispelled"},
                                                        {"dstr", "until dispelled or triggered"},
                                                        {"spec", "special"}};
  const std::string* full = find_in(units, unit);
  return full != nullptr ? *full : unit;
}

std::string casting_time(const std::string& amount, const std::string& unit, const std::string& condition) {
  std::string time =
      measure(amount.empty() && !unit.empty() && unit != "special" ? "1" : amount, in_full(unit));
  append_part(time, ", ", condition);
  return time;
}

std::string duration_of_5etools(const json::Value& duration) {
  const std::string type = phrase_at(duration, {"type"});
  const std::string ends = phrase_at(duration, {"ends"});
  if (type == "permanent" && !ends.empty())
    return ends == "dispel" ? "Until dispelled" : "Until dispelled or triggered";
  if (type != "timed") return capitalised(in_full(type));
  return measure(phrase_at(duration, {"duration", "amount"}), phrase_at(duration, {"duration", "type"}));
}

std::string range_of_5etools(const json::Value& range) {
  const std::string shape = phrase_at(range, {"type"});
  const std::string amount = phrase_at(range, {"distance", "amount"});
  const std::string unit = phrase_at(range, {"distance", "type"});
  if (unit.empty()) return capitalised(shape);
  if (shape == "point" || amount.empty()) return measure(amount, unit);
  return text("Self (", amount, unit == "feet" ? "-foot " : "-mile ", shape, ")");
}

/// Says whether the field is one of those that 5etools nests.
bool add_5etools_field(const json::Value& field, SpellRecords& records) {
  const std::string_view name = field.name();
  std::string choices;
  if (name == "time" && field.is_list()) {
    for (const json::Value& time : field.items()) {
      append_part(choices, " or ",
                  !time.is_object() ? phrase_of(time)
                                    : casting_time(phrase_at(time, {"number"}), phrase_at(time, {"unit"}),
                                                   phrase_at(time, {"condition"})));
    }
  } else if (name == "duration" && field.is_list()) {
    bool concentration = false;
    for (const json::Value& duration : field.items()) {
      append_part(choices, " or ",
                  duration.is_object() ? duration_of_5etools(duration) : phrase_of(duration));
      concentration = concentration || phrase_at(duration, {"concentration"}) == "true";
    }
    if (!records.has("concentration")) records.add("concentration", yes_if(concentration));
  } else if (name == "range" && value_at(field, {"type"})) {
    choices = range_of_5etools(field);
  } else if (name == "classes" && value_at(field, {"fromClassList"})) {
    choices = phrase_at(field, {"fromClassList"});
  } else {
    return false;
  }
  records.add(name, choices);
  return true;
}

void add_field(const json::Value& field, SpellRecords& records) {
  const ColumnRole role = catalogue_titles({std::string(field.name())}).front();
  const bool is_passage = role == ColumnRole::description || role == ColumnRole::higher_levels;
  records.add(field.name(), is_passage ? passage_of(field) : phrase_of(field));
}

void add_foundry_fields(const json::Value& item, const json::Value& facts, SpellRecords& records) {
  const auto amount_of = [&](std::string_view fact) {
    const std::string amount = phrase_at(facts, {fact, "value"}) + phrase_at(facts, {fact, "cost"});
    return amount == "0" ? "" : amount;
  };
  const auto add_measure = [&](std::string_view fact) {
    const std::string unit = in_full(phrase_at(facts, {fact, "units"}));
    const bool has_no_amount = is_one_of(unit, "self|touch|unlimited|instantaneous|permanent|special");
    records.add(fact, measure(has_no_amount ? "" : amount_of(fact), unit));
  };
  records.add("name", phrase_at(item, {"name"}));
  records.add("casting time", casting_time(amount_of("activation"), phrase_at(facts, {"activation", "type"}),
                                           phrase_at(facts, {"activation", "condition"})));
  add_measure("range");
  add_measure("duration");
  const std::string marks = phrase_at(facts, {"properties"}) + phrase_at(facts, {"components"});
  for (const std::string_view flag : {"concentration", "ritual"}) {
    if (facts.find("properties") || facts.find("components"))
      records.add(flag, yes_if(marks.find(flag) != std::string::npos));
  }
  for (const json::Value& fact : facts.members()) {
    if (!is_one_of(fact.name(), "name|activation|range|duration|concentration|ritual"))
      add_field(fact, records);
  }
}

}  // namespace

std::optional<json::Value> foundry_facts(const json::Value& item) {
  for (const std::string_view home : {"system", "data"}) {
    const std::optional<json::Value> facts = value_at(item, {home});
    if (facts && facts->is_object() && item.find("type") && item.find("name")) return facts;
  }
  return std::nullopt;
}

void add_fields(const json::Value& spell, SpellRecords& records) {
  if (const std::optional<json::Value> facts = foundry_facts(spell))
    return add_foundry_fields(spell, *facts, records);
  for (const json::Value& field : spell.members()) {
    if (!add_5etools_field(field, records)) add_field(field, records);
  }
  // 5etools says nothing of a spell that is no ritual.
  const bool is_5etools = spell.find("entries") && spell.find("time");
  if ((is_5etools || value_at(spell, {"meta", "ritual"})) && !records.has("ritual"))
    records.add("ritual", yes_if(phrase_at(spell, {"meta", "ritual"}) == "true"));
  if (!records.has("damage_type")) records.add("damage_type", phrase_at(spell, {"damage", "damage_type"}));
}

}  // namespace asterism::spreadsheets
