#include "games/magic/spell_list/changes.hpp"

#include "games/magic/spell_list/taught.hpp"

namespace asterism {
namespace {

void end_exemptions(SpellList& list, const std::string& name) {
  for (const Asterism asterism : entries_naming(list, {name})) {
    ListEntry entry = list.entries.at(asterism);
    entry.exempt = false;
    list.entries.set(asterism, entry);
  }
}

}  // namespace

bool lift_ban(SpellList& list, std::string_view name) {
  const std::string key = list.catalogue.identity_of(name);
  return std::erase_if(list.tuning.banned, [&](const std::string& other) {
           return list.catalogue.identity_of(other) == key;
         }) > 0;
}

SpellList with_own_changes(const StateReader& state, SpellList after) {
  const SpellList& before = state.get<Spellbook>().list;
  AsterismSet own;
  for (std::size_t index = 0; index < asterism_count; ++index) {
    const Asterism asterism = Asterism::at(index);
    if (after.entries.spell_at(asterism) != before.entries.spell_at(asterism) ||
        after.entries.is_exempt(asterism) != before.entries.is_exempt(asterism))
      own.insert(asterism);
  }
  return with_taught_kept(std::move(after), before, taught_in(state), own);
}

SpellList list_after(const StateReader& state, const BanSpell& command) {
  const SpellList& before = state.get<Spellbook>().list;
  SpellList list = before;
  const std::string name = checked_spell_name(list.catalogue, command.name);
  require(lift_ban(list, name) != command.banned, Code::illegal_move, name,
          command.banned ? " is banned already." : " is not banned.");
  if (command.banned) {
    require(list.catalogue.find(name) != nullptr || !entries_naming(list, {name}).empty(), Code::not_found,
            "There is no spell called ", name, ".");
    list.tuning.banned.push_back(name);
    end_exemptions(list, name);
  }

  Taught taught = taught_in(state);
  if (command.known_too.value_or(false)) {
    for (const Asterism asterism :
         command.banned ? asterisms_of(before, name) : entries_naming(before, {name}))
      taught.named.erase(asterism);
  }
  return with_taught_kept(std::move(list), before, std::move(taught));
}

SpellList list_after(const StateReader& state, const CapLevel& command) {
  const SpellList& before = state.get<Spellbook>().list;
  SpellList list = before;
  list.tuning.level_cap = checked_number(command.level, "The level cap", 1, highest_spell_level);

  Taught taught = taught_in(state);
  if (command.known_too.value_or(false)) {
    // What was kept through a ban is that ban's business.
    const SpellLimits limits(before);
    for (const Asterism asterism : taught.named.asterisms()) {
      if (limits.bar_at(asterism) != Bar::banned) taught.named.erase(asterism);
    }
  }
  return with_taught_kept(std::move(list), before, std::move(taught));
}

SpellList list_after(const StateReader& state, const UndoListStep& command) {
  const auto& [list, history] = state.get<Spellbook>();
  require(!history.empty(), Code::illegal_move, "There is no change to the spell list to take back.");
  const PastListStep& past = history.back();
  require(command.step.value_or(past.step.id) == past.step.id, Code::wrong_stage,
          "The list has changed since. Look at it again before you undo.");

  SpellList restored = list;
  apply_change(restored, past.reverse);
  if (!past.named_before && !past.step.spares_known) return restored;

  if (past.named_before && past.party_cap != list.party_cap) {
    // The old entries were known under the party's old cap.
    SpellList as_known = restored;
    as_known.party_cap = past.party_cap;
    keep_named(restored, as_known, *past.named_before);
  }
  const Taught taught = taught_in(state);
  AsterismSet since = taught.named;
  for (const Asterism asterism : past.named_before.value_or(AsterismSet{}).asterisms()) since.erase(asterism);
  for (const Asterism asterism : since.asterisms()) restored.entries.set(asterism, list.entries.at(asterism));
  keep_named(restored, list, since);
  keep_hints(restored, taught);
  return restored;
}

SpellList list_after(const StateReader& state, const ImportList& command) {
  return with_own_changes(state, with_entries(state.get<Spellbook>().list, command.entries, command.replace));
}

SpellList list_after(const StateReader& state, const ImportCatalogue& command) {
  return with_own_changes(state, with_spells(state.get<Spellbook>().list, command.spells, command.replace));
}

}  // namespace asterism
