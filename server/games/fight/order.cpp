#include "games/fight/order.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "games/fight/effects.hpp"
#include "games/fight/fighting.hpp"
#include "games/fight/news.hpp"

namespace asterism {
namespace {

/// A character that is down still has its death saves to make.
bool would_act(const Fighter& fighter) {
  return fighter.character || fighter.health != Wounds::down;
}

struct Passage {
  std::optional<Fighter> next;
  std::vector<FighterId> reached;  ///< the next, and all before them
  std::vector<std::string> hidden;
  bool new_round = false;
};

/// Walks the order once round, from the place `start`.
Passage find_next(const StateReader& state, std::size_t start, const std::vector<FighterId>& leaving) {
  const std::vector<PlaceInOrder>& order = state.get<Fight>().order;
  Passage passage;
  for (std::size_t place = start; place < start + order.size(); ++place) {
    std::optional<Fighter> fighter = find_fighter(state, order[place % order.size()].id);
    if (!fighter || contains(leaving, fighter->id)) continue;
    passage.reached.push_back(fighter->id);
    if (!would_act(*fighter)) continue;
    if (fighter->hidden) {
      passage.hidden.push_back(fighter->name);
      continue;
    }
    passage.next = std::move(fighter);
    passage.new_round = place >= order.size();
    return passage;
  }
  passage.new_round = true;
  return passage;
}

void give_turn(Decision& decision, int round, const Passage& passage) {
  const std::optional<FighterId> next = passage.next ? std::optional(passage.next->id) : std::nullopt;
  decision.record(TurnPut{Turn{round, next}});
  const std::string sentence =
      next ? text("Round ", round, ": ", passage.next->name, "'s turn.") : text("Round ", round, ".");
  Announcement announcement{{everyone(), sentence, TurnBegan{round, next}}};
  if (!passage.hidden.empty()) {
    announcement.insert(announcement.begin(),
                        {dm_alone(), text(sentence, " First, unseen: ", listed(passage.hidden), "."),
                         TurnBegan{round, next}});
  }
  decision.announce(std::move(announcement));
}

}  // namespace

PlaceInOrder roll_initiative(Decision& decision, const FighterId& fighter) {
  const int bonus = initiative_bonus(decision, find_fighter(decision, fighter).value());
  return {fighter, roll_d20(decision.chance()) + bonus};
}

void take_places(Decision& decision, const std::vector<PlaceInOrder>& places) {
  std::vector<PlaceInOrder> order = decision.get<Fight>().order;
  std::erase_if(order, [&](const PlaceInOrder& old) {
    return find_by_id(places, old.id) != nullptr || !find_fighter(decision, old.id);
  });
  order.insert(order.end(), places.begin(), places.end());
  std::stable_sort(order.begin(), order.end(), [](const PlaceInOrder& one, const PlaceInOrder& other) {
    return one.initiative > other.initiative;
  });
  decision.record(OrderPut{std::move(order)});
}

void leave_order(Decision& decision, const std::vector<FighterId>& fighters) {
  const std::optional<FighterId> acting = whose_turn(decision);
  if (acting && contains(fighters, *acting)) pass_turn(decision, fighters);
  std::vector<PlaceInOrder> order = decision.get<Fight>().order;
  if (std::erase_if(order, [&](const PlaceInOrder& place) { return contains(fighters, place.id); }) > 0)
    decision.record(OrderPut{std::move(order)});
}

void pass_turn(Decision& decision, const std::vector<FighterId>& leaving) {
  const Fight fight = decision.get<Fight>();
  const Turn& turn = fight.turn.value();
  const std::size_t start =
      turn.fighter ? find_by_id(fight.order, *turn.fighter) - fight.order.data() + 1 : 0;
  const Passage passage = find_next(decision, start, leaving);
  give_turn(decision, turn.round + (passage.new_round ? 1 : 0), passage);
  age_effects(decision, 1, [&](const FighterId& holder) {
    return find_by_id(fight.order, holder) != nullptr ? contains(passage.reached, holder) : passage.new_round;
  });
}

void open_first_turn(Decision& decision) {
  give_turn(decision, current_round(decision).value(), find_next(decision, 0, {}));
}

std::optional<int> current_round(const StateReader& state) {
  const std::optional<Turn>& turn = state.get<Fight>().turn;
  return turn ? std::optional(turn->round) : std::nullopt;
}

std::optional<std::int64_t> round_serial(const StateReader& state) {
  const auto& fight = state.get<Fight>();
  return fight.turn ? std::optional(fight.rounds_begun) : std::nullopt;
}

std::optional<FighterId> whose_turn(const StateReader& state) {
  const std::optional<Turn>& turn = state.get<Fight>().turn;
  return turn ? turn->fighter : std::nullopt;
}

}  // namespace asterism
