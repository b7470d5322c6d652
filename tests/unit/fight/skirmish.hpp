#pragma once

#include "games/fight/core/limits.hpp"
#include "games/fight/fighting.hpp"
#include "support/party.hpp"

namespace asterism {

/// Maggie has AC 14 and 20 hit points; Oswin has given no numbers.
struct Skirmish : Party {
  Skirmish() { run(ada, SetVitals{maggie, {.ac = 14, .max_hp = 20}}); }

  /// The last of those added.
  FighterId add(const AddFoes& command) {
    run(dm, command);
    return state.play.foes.back().id;
  }

  void roll(std::deque<int> faces, const SeatId& seat, const Command& command) {
    chance.next_rolls = std::move(faces);
    run(seat, command);
    REQUIRE(chance.next_rolls.empty());
  }

  EffectId start(const StartEffect& command) {
    run(dm, command);
    return state.play.effects.back().id;
  }

  Fighter fighter(const FighterId& id) const { return find_fighter(state, id).value(); }
  int hp(const FighterId& id) const { return fighter(id).numbers.hp.value(); }
  PromptId waiting() const { return state.play.prompts.at(0).id; }

  Sentences order(const SeatId& seat) const {
    Sentences names;
    for (const FighterId& id : turn_order_view(viewer(seat))) names.push_back(fighter(id).name);
    return names;
  }

  Sentences foes(const SeatId& seat) const {
    Sentences names;
    for (const FoeView& foe : foes_view(viewer(seat))) names.push_back(foe.name);
    return names;
  }

  FighterId druid = fighter_id(maggie);
  FighterId cleric = fighter_id(oswin);
};

#define FIGHT_RULE(sentence) TEST_CASE_FIXTURE(Skirmish, sentence)

}  // namespace asterism
