#include <algorithm>

#include "base/containers.hpp"
#include "games/fight/commands.hpp"
#include "games/fight/core/limits.hpp"
#include "games/fight/fighting.hpp"
#include "games/fight/leaving.hpp"
#include "games/fight/news.hpp"
#include "games/fight/order.hpp"

namespace asterism {
namespace {

int require_fight(const Decision& decision) {
  const std::optional<int> round = current_round(decision);
  require(round.has_value(), Code::wrong_stage, "No fight is going on.");
  return *round;
}

std::ptrdiff_t place_of(const Decision& decision, const Fighter& fighter) {
  const std::vector<PlaceInOrder>& order = decision.get<Fight>().order;
  const PlaceInOrder* place = find_by_id(order, fighter.id);
  require(place != nullptr, Code::wrong_stage, fighter.name, " is not in the fight.");
  return place - order.data();
}

/// The hidden come last, so that the others' dice are the same without them.
std::vector<FighterId> everyone_at_the_table(const Decision& decision) {
  std::vector<FighterId> fighters;
  for (const bool hidden : {false, true}) {
    for (const Character& character : decision.characters()) {
      if (decision.is_hidden(character.id) == hidden) fighters.push_back(fighter_id(character.id));
    }
    for (const Foe& foe : decision.get<Foes>()) {
      if (foe.hidden == hidden) fighters.push_back(foe.id);
    }
  }
  return fighters;
}

}  // namespace

void decide(Decision& decision, const BeginFight& /*command*/) {
  require(!current_round(decision), Code::wrong_stage, "A fight is going on already.");
  std::vector<PlaceInOrder> places;
  for (const FighterId& fighter : everyone_at_the_table(decision))
    places.push_back(roll_initiative(decision, fighter));
  decision.announce(everyone(), "A fight begins.", FightBegan{});
  decision.record(TurnPut{Turn{}});
  take_places(decision, places);
  open_first_turn(decision);
}

void decide(Decision& decision, const AdvanceFight& command) {
  require_fight(decision);
  require(!command.from || command.from == whose_turn(decision), Code::wrong_stage,
          "That turn has ended already.");
  pass_turn(decision);
}

void decide(Decision& decision, const EndTurn& command) {
  const Character& character = decision.own_character(command.character);
  require_fight(decision);
  require(whose_turn(decision) == fighter_id(character.id), Code::wrong_stage, "It is not ", character.name(),
          "'s turn.");
  pass_turn(decision);
}

void decide(Decision& decision, const EndFight& /*command*/) {
  const int rounds = require_fight(decision);
  decision.announce(everyone(), text("The fight ends in round ", rounds, "."), FightEnded{rounds});
  decision.record(OrderPut{});
  decision.record(TurnPut{});
  std::vector<FighterId> fallen;
  for (const Foe& foe : decision.get<Foes>()) {
    if (foe.health == Wounds::down) fallen.push_back(foe.id);
  }
  remove_foes(decision, fallen);
}

void decide(Decision& decision, const JoinFight& command) {
  const Fighter fighter = own_fighter(decision.viewer(), command.fighter);
  require_fight(decision);
  require(decision.is_dm() || !command.initiative, Code::forbidden, "Only the DM can type an initiative.");
  const bool has_joined = find_by_id(decision.get<Fight>().order, fighter.id) != nullptr;
  require(!has_joined || command.initiative, Code::wrong_stage, fighter.name, " is in the fight already.");
  if (command.initiative)
    checked_number(*command.initiative, "An initiative", -limits::initiative, limits::initiative);

  take_places(decision, {command.initiative ? PlaceInOrder{fighter.id, *command.initiative}
                                            : roll_initiative(decision, fighter.id)});
  decision.announce(fighter.onlookers(),
                    text(fighter.name, has_joined ? " has a new initiative." : " joins the fight."),
                    OrderChanged{fighter.id});
}

void decide(Decision& decision, const LeaveFight& command) {
  const Fighter fighter = fighter_seen(decision.viewer(), command.fighter);
  place_of(decision, fighter);
  decision.announce(fighter.onlookers(), text(fighter.name, " leaves the fight."), OrderChanged{fighter.id});
  leave_order(decision, {fighter.id});
}

void decide(Decision& decision, const MoveInOrder& command) {
  const Fighter fighter = fighter_seen(decision.viewer(), command.fighter);
  const Fighter other = fighter_seen(decision.viewer(), command.to);
  const std::ptrdiff_t from = place_of(decision, fighter);
  const std::ptrdiff_t to = place_of(decision, other);
  require(from != to, Code::illegal_move, fighter.name, " is there already.");

  std::vector<PlaceInOrder> order = decision.get<Fight>().order;
  const PlaceInOrder moved{fighter.id, (order.begin() + to)->initiative};
  order.erase(order.begin() + from);
  order.insert(order.begin() + to, moved);
  decision.record(OrderPut{std::move(order)});
  // The table sees the new order. To be told of a move that passes only the hidden would betray them.
  decision.announce(dm_alone(),
                    text(fighter.name, " now goes ", to < from ? "before " : "after ", other.name, "."),
                    OrderChanged{fighter.id});
}

}  // namespace asterism
