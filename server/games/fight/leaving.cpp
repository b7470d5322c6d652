#include "games/fight/leaving.hpp"

#include "base/containers.hpp"
#include "games/fight/news.hpp"
#include "games/fight/order.hpp"
#include "games/fight/prompts.hpp"

namespace asterism {
namespace {

void announce_leaving(Decision& decision, const std::vector<FighterId>& foes, bool hidden) {
  std::vector<std::string> names;
  for (const Foe& foe : decision.get<Foes>()) {
    if (foe.hidden == hidden && contains(foes, foe.id)) names.push_back(foe.name());
  }
  if (names.empty()) return;
  decision.announce(hidden ? dm_alone() : everyone(),
                    names.size() == 1 ? text(names.front(), " leaves the table.")
                                      : text(names.size(), hidden ? " hidden" : "", " foes leave the table."),
                    FoesRemoved{static_cast<int>(names.size())});
}

}  // namespace

void withdraw(Decision& decision, const std::vector<FighterId>& fighters) {
  for (const FighterId& fighter : fighters) drop_prompts_of(decision, fighter);
  for (const Effect& effect : Effects(decision.get<Effects>())) {
    if (contains(fighters, effect.holder)) decision.record(EffectErased{effect.id});
  }
  leave_order(decision, fighters);
}

void remove_foes(Decision& decision, const std::vector<FighterId>& foes) {
  announce_leaving(decision, foes, false);
  announce_leaving(decision, foes, true);
  withdraw(decision, foes);
  for (const FighterId& foe : foes) decision.record(FoeErased{foe});
}

}  // namespace asterism
