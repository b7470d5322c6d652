#include "spreadsheets/report/preview.hpp"

#include <set>
#include <utility>

namespace asterism::spreadsheets {
namespace {

constexpr std::size_t most_examples = 20;

std::string what_it_casts(const ListEntry& entry) {
  return entry.fizzle ? "a fizzle" : entry.spell;
}

void count(ImportTally& tally, bool was_there, bool is_there, bool is_same) {
  if (was_there && is_there) ++(is_same ? tally.unchanged : tally.changed);
  if (was_there != is_there) ++(is_there ? tally.added : tally.removed);
}

}  // namespace

ImportReport report_on(SheetFindings findings, std::size_t found) {
  ImportReport report{.found = found, .findings = std::move(findings)};
  if (const std::size_t problems = report.findings.problem_count; problems > 0) {
    report.code = name_of(Code::bad_request);
    report.message = text("Nothing was imported. ", capitalised(text(report.findings.problems.front())));
    if (problems > 1) *report.message += text(" There are ", problems, " problems in all.");
  }
  return report;
}

ImportReport report_on(const Refusal& refusal) {
  return report_on({.problems = {{.message = refusal.message}}, .problem_count = 1}, 0);
}

ImportEffect effect_on_entries(const SpellList& before, const SpellList& after) {
  ImportEffect effect;
  std::set<std::string> homebrew;
  const SpellLimits old_limits(before);
  const SpellLimits new_limits(after);
  for (std::size_t index = 0; index < asterism_count; ++index) {
    const Asterism asterism = Asterism::at(index);
    const ListEntry old = before.entries.at(asterism);
    ListEntry entry = after.entries.at(asterism);
    entry.edited = old.edited;
    entry.taught = old.taught;
    if (new_limits.bar_at(asterism) && (entry.spell != old.spell || !old_limits.bar_at(asterism)))
      ++effect.barred;
    count(effect.tally, !old.is_gap(), !entry.is_gap(), entry == old);
    effect.gaps += entry.is_gap() ? 1 : 0;
    if (what_it_casts(entry) == what_it_casts(old)) continue;
    if (!entry.spell.empty() && after.catalogue.find(entry.spell) == nullptr) homebrew.insert(entry.spell);
    if (!entry.is_gap() && effect.examples.size() < most_examples) {
      effect.examples.push_back({asterism, what_it_casts(old), what_it_casts(entry)});
    }
  }
  effect.homebrew.assign(homebrew.begin(), homebrew.end());
  return effect;
}

ImportEffect effect_on_catalogue(const SpellList& before, const SpellList& after) {
  const ImportEffect on_entries = effect_on_entries(before, after);
  ImportEffect effect{.gaps = on_entries.gaps, .barred = on_entries.barred};
  for (const Spell* spell : after.catalogue.own()) {
    const Spell* old = before.catalogue.find_own(spell->name);
    count(effect.tally, old != nullptr, true, old != nullptr && *old == *spell);
  }
  for (const Spell* old : before.catalogue.own()) {
    if (after.catalogue.find_own(old->name) == nullptr) ++effect.tally.removed;
  }
  return effect;
}

}  // namespace asterism::spreadsheets
