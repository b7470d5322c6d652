#include "spreadsheets/lists/claims.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "spreadsheets/cells/words.hpp"

namespace asterism::spreadsheets {
namespace {

/// Keeps the work in step with the file's size, since one short row can cover the whole list.
constexpr std::size_t most_covered = 1'000 * asterism_count;

struct Contender {
  const Claim* claim;
  std::size_t size;
  std::string spell_key;
};

std::string what_it_casts(const Claim& claim) {
  if (!claim.entry.spell.empty()) return in_quotes(claim.entry.spell);
  return claim.entry.fizzle ? "a fizzle" : "a gap";
}

void report_conflict(Asterism asterism, const Claim& first, const Claim& second, Notebook& notebook) {
  const Cards cards{asterism.focus, asterism.fulcrum, asterism.cathexis};
  notebook.conflict(second.place, text(capitalised(text(cards)), " are ", what_it_casts(second),
                                       " here, which conflicts with ", what_it_casts(first), " in ",
                                       notebook.refer_to(first.place, second.place), "."));
}

}  // namespace

std::vector<ImportedEntry> settle(const std::vector<Claim>& claims, Notebook& notebook) {
  std::vector<Contender> contenders;
  std::size_t covered = 0;
  for (const Claim& claim : claims) {
    contenders.push_back({&claim, claim.coverage.size(), spell_key(claim.entry.spell)});
    covered += contenders.back().size;
  }
  if (covered > most_covered) {
    notebook.problem("These rows cover the whole list more than a thousand times over. Remove the repeats.");
    return {};
  }
  std::stable_sort(contenders.begin(), contenders.end(),
                   [](const Contender& one, const Contender& other) { return one.size < other.size; });

  std::vector<const Contender*> winners(asterism_count);
  for (const Contender& contender : contenders) {
    bool is_reported = false;
    for (const Asterism asterism : contender.claim->coverage.asterisms()) {
      const Contender*& winner = winners[asterism.index()];
      if (winner == nullptr) winner = &contender;
      if (is_reported || winner->size < contender.size || winner->spell_key == contender.spell_key) continue;
      report_conflict(asterism, *winner->claim, *contender.claim, notebook);
      is_reported = true;
    }
  }

  std::vector<ImportedEntry> entries;
  for (std::size_t index = 0; index < asterism_count; ++index) {
    if (winners[index] == nullptr) continue;
    entries.push_back(winners[index]->claim->entry);
    entries.back().asterism = Asterism::at(index);
  }
  return entries;
}

}  // namespace asterism::spreadsheets
