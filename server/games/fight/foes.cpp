#include <algorithm>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "games/fight/commands.hpp"
#include "games/fight/core/limits.hpp"
#include "games/fight/fighting.hpp"
#include "games/fight/leaving.hpp"
#include "games/fight/monsters/monsters.hpp"
#include "games/fight/news.hpp"
#include "games/fight/order.hpp"

namespace asterism {
namespace {

/// Short, since a spell that strikes twenty foes names each of them twice to every phone.
FighterId new_foe_id(Decision& decision) {
  constexpr std::size_t letters = 4;
  while (true) {
    const Token token = decision.chance().token();
    const FighterId id{std::string_view(token).substr(0, letters)};
    if (find_by_id(decision.get<Foes>(), id) == nullptr) return id;
  }
}

const Foe& foe_on_table(const Decision& decision, const FighterId& id) {
  const Foe* foe = find_by_id(decision.before().get<Foes>(), id);
  require(foe != nullptr, Code::not_found, "That foe is not at this table.");
  return *foe;
}

/// One in sight is numbered among those in sight, so that no gap betrays a hidden one.
int next_number(const Foes& foes, const Foe& newcomer, bool is_alone) {
  int highest = 0;
  for (const Foe& foe : foes) {
    if (foe.id != newcomer.id && foe.kind == newcomer.kind && (newcomer.hidden || !foe.hidden))
      highest = std::max({highest, foe.number, 1});
  }
  return highest == 0 && is_alone ? 0 : highest + 1;
}

Foe pattern_for(const AddFoes& command) {
  require(command.monster || command.name, Code::bad_request, "Name a monster, or give the foe a name.");
  Foe foe{.hidden = command.hidden.value_or(false)};
  if (command.monster) {
    const Monster& monster = monster_named(*command.monster);
    foe.kind = monster.name;
    foe.numbers = monster.numbers;
  }
  if (command.name) foe.kind = checked_line(*command.name, "A foe's name", limits::name);
  if (command.numbers) foe.numbers = *command.numbers;
  if (command.ac) foe.numbers.ac = command.ac;
  if (command.hp) foe.numbers.hp = foe.numbers.max_hp = command.hp;
  foe.numbers = checked_numbers(std::move(foe.numbers));
  foe.health = wounds_of(foe.numbers).value_or(Wounds::unhurt);
  return foe;
}

void announce_arrival(Decision& decision, const Foe& last, int count) {
  const std::string who = count == 1 ? last.name() : text(last.kind, " ×", count);
  decision.announce(last.hidden ? dm_alone() : everyone(),
                    text(who, last.hidden ? " lies hidden." : " enters the scene."), FoesAdded{count});
}

Foe edited_foe(Foe foe, const UpdateFoe& command) {
  if (command.name) {
    const std::string name = checked_line(*command.name, "A foe's name", limits::name);
    if (name != foe.name()) foe = {foe.id, name, 0, foe.hidden, foe.health, foe.numbers};
  }
  if (command.numbers) foe.numbers = checked_numbers(*command.numbers, foe.numbers);
  require(!command.health || !foe.numbers.hp, Code::illegal_move, foe.name(),
          "'s hit points say how it is. Change those.");
  foe.health = wounds_of(foe.numbers).value_or(command.health.value_or(foe.health));
  foe.hidden = command.hidden.value_or(foe.hidden);
  return foe;
}

}  // namespace

void decide(Decision& decision, const AddFoes& command) {
  Foe foe = pattern_for(command);
  const int count = checked_number(command.count.value_or(1), "A number of foes", 1, limits::foes);
  require(decision.get<Foes>().size() + count <= limits::foes, Code::limit_reached, "There can be ",
          limits::foes, " foes at most. Remove some first.");

  std::vector<PlaceInOrder> places;
  for (int added = 0; added < count; ++added) {
    foe.id = new_foe_id(decision);
    foe.number = next_number(decision.get<Foes>(), foe, count == 1);
    decision.record(FoePut{foe});
    if (current_round(decision)) places.push_back(roll_initiative(decision, foe.id));
  }
  announce_arrival(decision, foe, count);
  if (!places.empty()) take_places(decision, places);
}

void decide(Decision& decision, const UpdateFoe& command) {
  const Foe& before = foe_on_table(decision, command.foe);
  Foe foe = edited_foe(before, command);
  if (before.hidden && !foe.hidden) {
    // It is numbered and listed as a newcomer, so nothing says how long it was there.
    foe.number = next_number(decision.get<Foes>(), foe, true);
    decision.record(FoeErased{foe.id});
    announce_arrival(decision, foe, 1);
  } else if (foe.hidden && !before.hidden) {
    decision.announce({{dm_alone(), text(foe.name(), " hides."), FoeUpdated{foe.id}},
                       {everyone(), text(before.name(), " leaves the table."), FoesRemoved{1}}});
  } else {
    decision.announce(dm_alone(), text(foe.name(), " is updated."), FoeUpdated{foe.id});
  }
  decision.record(FoePut{foe});
  if (foe.hidden && whose_turn(decision) == foe.id) pass_turn(decision);
  const Effect* effect = concentration_of(decision, foe.id);
  if (effect != nullptr && foe.health == Wounds::down) end_effect(decision, effect->id);
}

void decide(Decision& decision, const RemoveFoes& command) {
  require(!command.foes.empty() && command.foes.size() <= limits::foes, Code::bad_request, "Pick from 1 to ",
          limits::foes, " foes.");
  for (const FighterId& foe : command.foes) foe_on_table(decision, foe);
  remove_foes(decision, command.foes);
}

}  // namespace asterism
