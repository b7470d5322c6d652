#include "campaign/spellbook/steps.hpp"

#include <utility>

#include "campaign/discovery/pins.hpp"
#include "campaign/spellbook/commands.hpp"
#include "magic/laying.hpp"

namespace asterism {

AsterismSet settled_asterisms(const State& state) {
  AsterismSet settled = known_asterisms(state);
  for (const Asterism asterism : settled.asterisms()) {
    if (is_capped(state.spellbook.list, asterism)) settled.insert(family_of(asterism));
  }
  return settled;
}

AsterismSet kept_asterisms(const State& state) {
  AsterismSet kept = settled_asterisms(state);
  kept |= state.spellbook.list.entries.edited();
  return kept;
}

Asterism checked_asterism(Asterism asterism) {
  check_corners({asterism.focus, asterism.fulcrum, asterism.cathexis}, {});
  return asterism;
}

Family checked_family(Family family) {
  require(family.suit != Suit::majors, Code::bad_request,
          "A family's suit is swords, wands, cups or pentacles.");
  return family_of(checked_asterism(family.with_rank(rank::ace)));
}

void rewrite(Turn& turn, const SpellList& after, ListStep step, std::string news) {
  check_limits(after);
  ListChange change = change_between(list_of(turn), after);
  if (change.is_empty()) return;
  step.id = {turn.chance().token()};
  turn.record(ListWritten{std::move(change), std::move(step)});
  turn.announce(dm_alone(), std::move(news), ListChanged{});
}

void decide(Turn& turn, const UndoListStep& command) {
  const std::vector<PastListStep>& history = turn.state().spellbook.history;
  require(!history.empty(), Code::illegal_move, "There is no change to the spell list to take back.");
  const ListStep& step = history.back().step;
  require(command.step.value_or(step.id) == step.id, Code::wrong_stage,
          "The list has changed since. Look at it again before you undo.");

  SpellList restored = list_of(turn);
  apply_change(restored, history.back().reverse);
  if (step.spares_known) {
    for (const Asterism asterism : settled_asterisms(turn.state()).asterisms()) {
      restored.entries.set(asterism, list_of(turn).entries.at(asterism));
    }
  }
  turn.record(ListRestored{change_between(list_of(turn), restored)});
  turn.announce(dm_alone(), "The DM takes back a change to the spell list.", ListChanged{});
}

}  // namespace asterism
