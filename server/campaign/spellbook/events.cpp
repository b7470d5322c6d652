#include "campaign/spellbook/events.hpp"

#include <algorithm>
#include <utility>

#include "spells/limits.hpp"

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

Parts apply(Spellbook& spellbook, const ListWritten& event) {
  ListChange reverse = apply_change(spellbook.list, event.change);
  if (event.step) spellbook.history.push_back({*event.step, std::move(reverse)});
  while (is_too_long(spellbook.history)) spellbook.history.erase(spellbook.history.begin());
  return Parts::spellbook;
}

Parts apply(Spellbook& spellbook, const ListRestored& event) {
  apply_change(spellbook.list, event.change);
  if (!spellbook.history.empty()) spellbook.history.pop_back();
  return Parts::spellbook;
}

}  // namespace asterism
