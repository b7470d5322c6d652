#include "games/magic/spells/list_change.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "games/magic/spells/limits.hpp"

namespace asterism {
namespace {

/// Past this many entries, the whole list is the shorter thing to store.
constexpr std::size_t most_listed_entries = 150;

void add_entry_changes(ListChange& change, const Entries& before, const Entries& after) {
  for (std::size_t index = 0; index < asterism_count; ++index) {
    const Asterism asterism = Asterism::at(index);
    ListEntry entry = after.at(asterism);
    if (entry != before.at(asterism)) change.entries.push_back({asterism, std::move(entry)});
    if (change.entries.size() > most_listed_entries) {
      change.entries.clear();
      change.all_entries = after;
      return;
    }
  }
}

void add_spell_changes(ListChange& change, const Catalogue& before, const Catalogue& after) {
  for (const Spell* spell : before.own()) {
    if (!after.find_as_spelt(spell->name)) change.erased.push_back(spell->name);
  }
  for (const Spell* spell : after.own()) {
    const Spell* old = before.find_as_spelt(spell->name);
    if (!old || *old != *spell) change.written.push_back(*spell);
  }
}

void apply_entries(Entries& entries, const ListChange& change, ListChange& reverse) {
  if (change.all_entries) reverse.all_entries = std::exchange(entries, *change.all_entries);
  for (const PlacedEntry& placed : change.entries) {
    require(placed.asterism.is_well_formed(), Code::damaged, "A list edit is of an impossible asterism.");
    if (!placed.entry.spell.empty()) checked_line(placed.entry.spell, "A spell's name", limits::name);
    if (!reverse.all_entries) reverse.entries.push_back({placed.asterism, entries.at(placed.asterism)});
    entries.set(placed.asterism, placed.entry);
  }
  std::reverse(reverse.entries.begin(), reverse.entries.end());
}

void apply_spells(Catalogue& catalogue, const ListChange& change, ListChange& reverse) {
  for (const std::string& name : change.erased) {
    if (const Spell* old = catalogue.find_as_spelt(name)) reverse.written.push_back(*old);
    catalogue.erase(name);
  }
  for (const Spell& spell : change.written) {
    const Spell* old = catalogue.find_as_spelt(spell.name);
    old ? reverse.written.push_back(*old) : reverse.erased.push_back(spell.name);
    catalogue.write(checked_spell(spell));
  }
}

}  // namespace

ListChange change_between(const SpellList& before, const SpellList& after) {
  ListChange change;
  add_entry_changes(change, before.entries, after.entries);
  add_spell_changes(change, before.catalogue, after.catalogue);
  if (before.tuning != after.tuning) change.tuning = after.tuning;
  if (before.party_cap != after.party_cap) change.party_cap = after.party_cap;
  return change;
}

ListChange apply_change(SpellList& list, const ListChange& change) {
  ListChange reverse;
  apply_entries(list.entries, change, reverse);
  apply_spells(list.catalogue, change, reverse);
  if (change.tuning) reverse.tuning = std::exchange(list.tuning, *change.tuning);
  if (change.party_cap) reverse.party_cap = std::exchange(list.party_cap, *change.party_cap);
  return reverse;
}

void check_limits(const SpellList& list) {
  constexpr std::size_t megabyte = 1'000'000;
  const std::vector<const Spell*> own = list.catalogue.own();
  std::size_t bytes = 0;
  for (const Spell* spell : own) bytes += spell->digest.size();

  require(own.size() <= limits::own_spells, Code::limit_reached, "A campaign can hold ", limits::own_spells,
          " spells of your own at most.");
  require(bytes <= limits::catalogue_text, Code::limit_reached, "Your spells' descriptions can come to ",
          limits::catalogue_text / megabyte, " MB at most.");
  require(list.entries.bytes_of_notes() <= limits::list_notes, Code::limit_reached,
          "The notes on the spell list can come to ", limits::list_notes / megabyte, " MB at most.");
  require(list.tuning.banned.size() <= limits::own_spells, Code::limit_reached, "You can ban ",
          limits::own_spells, " spells at most.");
  checked_number(list.tuning.level_cap, "The level cap", 1, highest_spell_level);
}

}  // namespace asterism
