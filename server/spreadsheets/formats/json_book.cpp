#include "spreadsheets/formats/json_book.hpp"

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "spreadsheets/books/levels.hpp"
#include "spreadsheets/cells/words.hpp"
#include "spreadsheets/columns/titles.hpp"
#include "spreadsheets/formats/json_shapes.hpp"
#include "spreadsheets/formats/json_values.hpp"

namespace asterism::spreadsheets {
namespace {

/// What an object's keys and type say of it.
struct Traits {
  bool has_name = false;
  bool has_level = false;
  bool has_facts = false;        ///< any that a book can use
  bool has_spell_facts = false;  ///< those that little but a spell has
  bool is_something_else = false;
};

Traits traits_of(const json::Value& object) {
  Traits traits;
  for (const json::Value& field : object.members()) {
    const ColumnRole role = catalogue_titles({std::string(field.name())}).front();
    const bool is_plain = !field.is_list() && !field.is_object();
    traits.has_name = traits.has_name || (role == ColumnRole::spell && is_plain);
    traits.has_level = traits.has_level || role == ColumnRole::level;
    traits.has_facts = traits.has_facts || (role != ColumnRole::spell && role != ColumnRole::ignored);
    traits.has_spell_facts = traits.has_spell_facts || role == ColumnRole::school ||
                             role == ColumnRole::casting_time || (role == ColumnRole::level && is_plain);
    traits.is_something_else =
        traits.is_something_else ||
        is_one_of(field.name(), "hp|hit_points|cr|challenge_rating|armor_class|className");
  }
  if (foundry_facts(object)) {
    traits.has_spell_facts = phrase_at(object, {"type"}) == "spell";
    traits.is_something_else = !traits.has_spell_facts;
  }
  return traits;
}

/// What the keys above a value say of it.
struct Surroundings {
  bool holds_spells = false;
  std::optional<int> level;
};

class SpellFinder {
 public:
  void search(const json::Value& value, Surroundings around, std::string_view key = {}) {
    if (value.is_list()) return search_list(value, around);
    if (!value.is_object()) return;
    // A dump of Open5e's database wraps each spell.
    if (const auto fields = value.find("fields"); fields && value.find("model"))
      return search(*fields, around);
    const Traits traits = traits_of(value);
    const bool may_be_spell = !traits.is_something_else && !holds_list_of_spells(value);
    if (may_be_spell && traits.has_name && (around.holds_spells || traits.has_spell_facts))
      return add(value, traits, around, {});
    if (may_be_spell && !key.empty() && (traits.has_spell_facts || (around.holds_spells && traits.has_facts)))
      return add(value, traits, around, key);

    const std::size_t found_before = found_;
    const std::size_t others_before = others_;
    for (const json::Value& member : value.members()) {
      if (!member.is_list() && !member.is_object()) continue;
      const std::optional<int> level = level_in(member.name());
      // A number may be an id, but then its spell has a level of its own.
      const bool names_spells = is_key_of_spells(member.name()) || (level && !traits.has_name);
      const bool is_keyed_by_name =
          around.holds_spells && !traits.has_name && !key.empty() && member.is_object();
      if (traits.is_something_else && member.name() != "items") continue;
      search(member, {names_spells || is_keyed_by_name, level ? level : around.level}, member.name());
    }
    if (found_ == found_before && (traits.has_name || traits.has_facts)) others_ = others_before + 1;
  }

  Workbook finish() && {
    require(found_ > 0, Code::bad_request, "This JSON holds no spells",
            others_ > 0 ? text(", only ", counted(static_cast<long>(others_), "other thing", "other things"))
                        : "",
            ". A spell is an object with a name, and a level or a school.");
    std::vector<std::string> notes;
    if (others_ > 0)
      notes.push_back(text("What is not a spell was left out: ",
                           counted(static_cast<long>(others_), "entry", "entries"), "."));
    return std::move(records_).finish("A book in JSON, shown here with a row for each spell",
                                      std::move(notes));
  }

 private:
  static bool is_key_of_spells(std::string_view key) {
    return is_one_of(title_key(key), "spell|spells|spelllist|spellbook|allspells");
  }

  static bool holds_list_of_spells(const json::Value& object) {
    for (const json::Value& member : object.members()) {
      if ((member.is_list() || member.is_object()) && is_key_of_spells(member.name())) return true;
    }
    return false;
  }

  void search_list(const json::Value& list, Surroundings around) {
    for (const json::Value& item : list.items()) {
      if (item.is_text() && around.holds_spells) add(item, {}, around, item.text());
      search(item, around);
    }
  }

  void add(const json::Value& spell, const Traits& traits, Surroundings around, std::string_view name) {
    ++found_;
    records_.begin_spell();
    if (!traits.has_name) records_.add("name", name);
    if (spell.is_object()) add_fields(spell, records_);
    if (around.level && !traits.has_level && !records_.has("level"))
      records_.add("level", text(*around.level));
  }

  SpellRecords records_;
  std::size_t found_ = 0;
  std::size_t others_ = 0;
};

/// People put a line or two of "//" above their JSON.
std::string_view after_comments(std::string_view source) {
  for (source = trimmed(source); source.starts_with("//"); source = trimmed(source)) take_line(source);
  return source;
}

}  // namespace

bool looks_like_json(std::string_view source) {
  source = after_comments(source);
  const std::string_view next = trimmed(source.substr(source.empty() ? 0 : 1));
  if (source.starts_with('{')) return next.find_first_of("\"}") == 0;
  return source.starts_with('[') && next.find_first_of("\"{[]") == 0;
}

std::string as_one_document(std::string source) {
  std::string_view rest = after_comments(source);
  const std::string_view first = trimmed(take_line(rest));
  if (!first.starts_with('{') || !first.ends_with('}') || !trimmed(rest).starts_with('{')) return source;
  std::string list(first);
  while (!rest.empty()) append_part(list, ",", trimmed(take_line(rest)));
  return text("[", list, "]");
}

Workbook read_json_book(const json::Value& root) {
  SpellFinder finder;
  // Whoever brings a bare list, or one thing with a description, means it as spells.
  finder.search(root, {.holds_spells = root.is_list() || (root.is_object() && traits_of(root).has_facts &&
                                                          !root.find("items"))});
  return std::move(finder).finish();
}

}  // namespace asterism::spreadsheets
