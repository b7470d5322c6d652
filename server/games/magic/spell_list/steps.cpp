#include "games/magic/spell_list/steps.hpp"

#include <utility>

#include "games/magic/core/laying.hpp"
#include "games/magic/spell_list/commands.hpp"
#include "games/magic/spell_list/pins.hpp"

namespace asterism {

AsterismSet settled_asterisms(const StateReader& state) {
  AsterismSet settled = known_asterisms(state);
  for (const Asterism asterism : settled.asterisms()) {
    if (is_capped(state.get<Spellbook>().list, asterism)) settled.insert(family_of(asterism));
  }
  return settled;
}

AsterismSet kept_asterisms(const StateReader& state) {
  AsterismSet kept = settled_asterisms(state);
  kept |= state.get<Spellbook>().list.entries.edited();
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

void rewrite(Decision& decision, const SpellList& after, ListStep step, std::string news) {
  check_limits(after);
  ListChange change = change_between(list_of(decision), after);
  if (change.is_empty()) return;
  step.id = {decision.chance().token()};
  decision.record(ListWritten{std::move(change), std::move(step)});
  decision.announce(dm_alone(), std::move(news), ListChanged{});
}

void decide(Decision& decision, const UndoListStep& command) {
  const std::vector<PastListStep>& history = decision.before().get<Spellbook>().history;
  require(!history.empty(), Code::illegal_move, "There is no change to the spell list to take back.");
  const ListStep& step = history.back().step;
  require(command.step.value_or(step.id) == step.id, Code::wrong_stage,
          "The list has changed since. Look at it again before you undo.");

  SpellList restored = list_of(decision);
  apply_change(restored, history.back().reverse);
  if (step.spares_known) {
    for (const Asterism asterism : settled_asterisms(decision.before()).asterisms()) {
      restored.entries.set(asterism, list_of(decision).entries.at(asterism));
    }
  }
  decision.record(ListRestored{change_between(list_of(decision), restored)});
  decision.announce(dm_alone(), "The DM takes back a change to the spell list.", ListChanged{});
}

}  // namespace asterism
