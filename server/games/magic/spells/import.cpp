#include "games/magic/spells/import.hpp"

#include <utility>

#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "games/magic/spells/guess.hpp"
#include "games/magic/spells/list_change.hpp"

namespace asterism {
namespace {

ListEntry entry_from(const SpellList& list, const ImportedEntry& row, bool replace) {
  require(row.asterism.is_well_formed(), Code::bad_request,
          "An asterism is a focus, a fulcrum and a minor card.");
  const std::string name = row.spell.empty() ? "" : checked_spell_name(list.catalogue, row.spell);
  ListEntry entry = list.entries.at(row.asterism);
  // A new list does not inherit the marks that were made for another spell.
  if (replace && entry.spell != name) entry = {};
  put_spell(entry, name);
  entry.fizzle = row.fizzle && name.empty();
  if (row.inverted) entry.inverted = *row.inverted;
  if (row.note) entry.note = checked_passage(*row.note, "A note", limits::note);
  return entry;
}

}  // namespace

std::string checked_spell_name(const Catalogue& catalogue, std::string_view name) {
  const Spell* known = catalogue.find(name);
  return known ? known->name : checked_line(name, "A spell's name", limits::name);
}

SpellList with_entries(const SpellList& list, const std::vector<ImportedEntry>& rows, bool replace) {
  std::vector<PlacedEntry> incoming;
  incoming.reserve(rows.size());
  std::size_t changed = 0;
  for (const ImportedEntry& row : rows) {
    ListEntry entry = entry_from(list, row, replace);
    if (entry != list.entries.at(row.asterism)) {
      entry.edited = true;
      ++changed;
    }
    incoming.push_back({row.asterism, std::move(entry)});
  }

  // A sheet that mostly repeats the list is an export come back, and only its changes are the DM's work.
  // Any other is all their work, even the rows where it happens to agree.
  const bool is_all_theirs = changed * 2 > rows.size();
  SpellList result = list;
  if (replace) result.entries = {};
  for (PlacedEntry& placed : incoming) {
    placed.entry.edited = placed.entry.edited || is_all_theirs;
    result.entries.set(placed.asterism, placed.entry);
  }
  check_limits(result);
  return result;
}

SpellList with_spells(const SpellList& list, const std::vector<Spell>& spells, bool replace) {
  SpellList result = list;
  if (replace) result.catalogue = {};
  for (const Spell& spell : spells) {
    if (const Spell* namesake = list.catalogue.find_own(spell.name)) result.catalogue.erase(namesake->name);
  }
  for (const Spell& spell : spells) result.catalogue.write(with_facts_guessed(checked_spell(spell)));
  check_limits(result);
  return result;
}

}  // namespace asterism
