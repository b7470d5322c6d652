#include "games/magic/spell_list/taught.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/magic/knowledge/state.hpp"
#include "games/magic/lore/page.hpp"
#include "games/magic/spells/spellbook.hpp"

namespace asterism {
namespace {

/// Calls `visit(page, claim)` for each claim that someone can read, and that is true.
template <class Visit>
void each_true_clue(const StateReader& state, Visit visit) {
  for (const LoreIndex& page : state.get<Knowledge>().lore) {
    if (page.holders.empty()) continue;
    for (const Claim& claim : page.claims) {
      if (is_true(claim, state.get<Spellbook>().list)) visit(page, claim);
    }
  }
}

/// A spell's name, "a fizzle", or "a gap".
std::string result_of(const SpellList& list, Asterism asterism) {
  const Casting casting = casts_now(list, asterism);
  if (casting.spell) return casting.spell->name;
  return casting.fizzle ? "a fizzle" : "a gap";
}

void hold_to(SpellList& list, Asterism asterism, std::string_view spell) {
  if (list.entries.taught_at(asterism) == spell) return;
  ListEntry entry = list.entries.at(asterism);
  entry.taught = spell;
  list.entries.set(asterism, entry);
}

bool fits(const Spell& spell, const FamilyClaim& hint) {
  return spell.purpose == hint.purpose && (!hint.element || spell.element == hint.element);
}

/// The weakest first.
std::vector<Spell> allowed_spells_for(const FamilyClaim& hint, const SpellList& list) {
  const SpellLimits limits(list);
  std::vector<Spell> spells;
  for (const Spell* spell : list.catalogue.all()) {
    if (fits(*spell, hint) && !limits.bar_on(spell->name)) spells.push_back(*spell);
  }
  std::stable_sort(spells.begin(), spells.end(),
                   [](const Spell& one, const Spell& other) { return one.level < other.level; });
  return spells;
}

void keep_hint(SpellList& list, const FamilyClaim& hint, const AsterismSet& named) {
  std::vector<Spell> spells = allowed_spells_for(hint, list);
  if (spells.empty() && list.party_cap < list.tuning.level_cap) {
    // Nobody chose the party's cap, so it gives way to a hint.
    spells = allowed_spells_for(hint, {.catalogue = list.catalogue, .tuning = list.tuning});
    if (!spells.empty()) spells.resize(1);
  }
  if (spells.empty()) return;
  for (const Asterism asterism : members(hint.family)) {
    const ListEntry entry = list.entries.at(asterism);
    const std::optional<Spell> now = casts_now(list, asterism).spell;
    if (entry.spell.empty() || entry.exempt || named.contains(asterism) || (now && fits(*now, hint)))
      continue;
    hold_to(list, asterism, spells[(asterism.cathexis.rank() - 1) * spells.size() / family_size].name);
    if (is_true(hint, list)) return;
  }
}

}  // namespace

Taught taught_in(const StateReader& state) {
  Taught taught{discovered_asterisms(state)};
  each_true_clue(state, [&](const LoreIndex& /*page*/, const Claim& claim) {
    if (const auto* hint = std::get_if<FamilyClaim>(&claim)) return taught.hints.push_back(*hint);
    taught.named.insert(std::get<SpellClaim>(claim).asterism);
  });
  return taught;
}

AsterismSet discovered_asterisms(const StateReader& state) {
  AsterismSet discovered = state.get<Knowledge>().glimpsed;
  for (const auto& [keeper, journal] : state.get<Knowledge>().journals) discovered |= journal.seen;
  return discovered;
}

void keep_named(SpellList& after, const SpellList& before, const AsterismSet& named) {
  const SpellLimits old_limits(before);
  const SpellLimits new_limits(after);
  for (const Asterism asterism : named.asterisms()) {
    hold_to(after, asterism, "");
    const std::string_view known = old_limits.name_cast_by(asterism);
    if (spell_key(known) != spell_key(new_limits.name_cast_by(asterism))) hold_to(after, asterism, known);
  }
}

void keep_hints(SpellList& after, const Taught& taught) {
  for (const FamilyClaim& hint : taught.hints) {
    if (!is_true(hint, after)) keep_hint(after, hint, taught.named);
  }
}

SpellList with_taught_kept(SpellList after, const SpellList& before, Taught taught, const AsterismSet& own) {
  for (std::size_t index = 0; index < asterism_count; ++index) hold_to(after, Asterism::at(index), "");
  for (const Asterism asterism : own.asterisms()) taught.named.erase(asterism);
  std::erase_if(taught.hints, [&](const FamilyClaim& hint) { return own.count_in(hint.family) > 0; });
  keep_named(after, before, taught.named);
  keep_hints(after, taught);
  return after;
}

std::vector<std::string> made_false_by(const StateReader& state, const SpellList& proposed) {
  std::vector<std::string> sentences;
  each_true_clue(state, [&](const LoreIndex& page, const Claim& claim) {
    if (!is_true(claim, proposed))
      sentences.push_back(text(page.title, " says that ", plain_words(claim), "."));
  });
  for (const Asterism asterism : discovered_asterisms(state).asterisms()) {
    const std::string now = result_of(state.get<Spellbook>().list, asterism);
    const std::string then = result_of(proposed, asterism);
    if (spell_key(now) == spell_key(then)) continue;
    sentences.push_back(
        text("A journal holds ", Subject::of(asterism), ", where ", now, " would become ", then, "."));
  }
  return sentences;
}

}  // namespace asterism
