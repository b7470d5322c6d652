#include "games/magic/journal/view_leads.hpp"

#include <algorithm>
#include <map>

#include "base/containers.hpp"
#include "games/magic/spells/built_in.hpp"

namespace asterism {
namespace {

/// A spell of the family itself, or a clue to a whole family, says as much as this many of another's spells.
constexpr int weight_of_sure = 3;

/// What anyone could look up. The DM's own catalogue is never asked.
std::optional<Purpose> published_purpose(const std::string& spell) {
  const Spell* published = find_built_in(spell);
  return published != nullptr ? published->purpose : std::nullopt;
}

std::optional<Purpose> purpose_in(const JournalEntry& entry) {
  if (!entry.sightings.empty()) {
    const std::optional<SeenSpell>& seen = entry.sightings.front().spell;
    if (!seen) return std::nullopt;
    return seen->purpose ? seen->purpose : published_purpose(seen->name);
  }
  if (entry.clues.empty()) return std::nullopt;
  const KnownClue& clue = entry.clues.front();
  return clue.spell ? published_purpose(*clue.spell) : clue.purpose;
}

std::optional<Lead> lead_for(const Laying& laying, const std::vector<JournalEntry>& entries) {
  const Family family = family_of(laying.asterism());
  std::map<Purpose, int> weights;
  std::map<Purpose, int> counts;
  int known = 0;
  for (const JournalEntry& entry : entries) {
    if (entry.subject.fulcrum != family.fulcrum || entry.subject.suit != family.suit) continue;
    const std::optional<Purpose> purpose = purpose_in(entry);
    if (!purpose) continue;
    const bool is_own = entry.subject.focus == family.focus;
    if (is_own && !entry.subject.rank) return std::nullopt;
    weights[*purpose] += is_own || !entry.subject.rank ? weight_of_sure : 1;
    ++counts[*purpose];
    ++known;
  }
  if (known == 0) return std::nullopt;
  const auto lighter = [](const auto& one, const auto& other) { return one.second < other.second; };
  const Purpose purpose = std::max_element(weights.begin(), weights.end(), lighter)->first;
  return Lead{family, purpose, counts[purpose], known, laying};
}

/// The chance that the next is the same, by Laplace's rule.
double sureness(const Lead& lead) {
  return (lead.agreeing + 1.0) / (lead.known + 2.0);
}

}  // namespace

std::vector<Lead> leads_from(const std::vector<JournalEntry>& entries, const std::vector<Laying>& reach) {
  AsterismSet passed;
  for (const JournalEntry& entry : entries) {
    const std::optional<Asterism> asterism = entry.subject.asterism();
    if (asterism && !(entry.sightings.empty() && entry.clues.empty())) passed.insert(*asterism);
  }
  std::vector<Lead> leads;
  for (const Laying& laying : reach) {
    if (passed.contains(laying.asterism())) continue;
    passed.insert(family_of(laying.asterism()));
    if (const std::optional<Lead> lead = lead_for(laying, entries)) leads.push_back(*lead);
  }
  std::stable_sort(leads.begin(), leads.end(),
                   [](const Lead& one, const Lead& other) { return sureness(one) > sureness(other); });
  return leads;
}

}  // namespace asterism
