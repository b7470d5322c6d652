#include "games/magic/spell_list/steps.hpp"

#include <utility>

#include "games/magic/core/laying.hpp"
#include "games/magic/spell_list/changes.hpp"
#include "games/magic/spell_list/commands.hpp"
#include "games/magic/spell_list/taught.hpp"

namespace asterism {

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
  decision.record(ListWritten{std::move(change), std::move(step), taught_in(decision.before()).named});
  decision.announce(dm_alone(), std::move(news), ListChanged{});
}

void decide(Decision& decision, const UndoListStep& command) {
  decision.record(ListRestored{change_between(list_of(decision), list_after(decision.before(), command))});
  decision.announce(dm_alone(), "The DM takes back a change to the spell list.", ListChanged{});
}

}  // namespace asterism
