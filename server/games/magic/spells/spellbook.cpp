#include "games/magic/spells/spellbook.hpp"

#include <algorithm>
#include <utility>

#include "games/magic/spells/limits.hpp"

namespace asterism {
namespace {

bool is_heavy(const PastListStep& past) {
  return past.reverse.all_entries || past.reverse.written.size() > 1;
}

bool is_too_long(const std::vector<PastListStep>& history) {
  const auto heavy = static_cast<std::size_t>(std::count_if(history.begin(), history.end(), is_heavy));
  return history.size() > limits::list_undo_steps || heavy > limits::list_undo_imports;
}

}  // namespace

void ListWritten::apply_to(Spellbook& spellbook) const {
  ListChange reverse = apply_change(spellbook.list, change);
  if (step) spellbook.history.push_back({*step, std::move(reverse), named_before, spellbook.list.party_cap});
  while (is_too_long(spellbook.history)) spellbook.history.erase(spellbook.history.begin());
}

void ListRestored::apply_to(Spellbook& spellbook) const {
  apply_change(spellbook.list, change);
  if (!spellbook.history.empty()) spellbook.history.pop_back();
}

}  // namespace asterism
