#include "games/fight/core/state.hpp"

#include <set>

#include "base/containers.hpp"
#include "base/invariant.hpp"
#include "games/fight/core/limits.hpp"

namespace asterism {
namespace {

void check_stored(const FightNumbers& numbers) {
  ensure(numbers.hp.has_value() == numbers.max_hp.has_value(), "Hit points lack their maximum.");
  try {
    checked_numbers(numbers);
  } catch (const Refusal& refusal) {
    refuse(Code::damaged, refusal.message);
  }
}

}  // namespace

std::string Foe::name() const {
  return number == 0 ? kind : text(kind, " ", number);
}

void FoePut::apply_to(Foes& foes) const {
  put_by_id(foes, foe);
}

void FoeErased::apply_to(Foes& foes) const {
  erase_by_id(foes, foe);
}

void OrderPut::apply_to(Fight& fight) const {
  fight.order = order;
}

void TurnPut::apply_to(Fight& fight) const {
  if (turn && (!fight.turn || fight.turn->round != turn->round)) ++fight.rounds_begun;
  fight.turn = turn;
}

void EffectPut::apply_to(Effects& effects) const {
  effects.put(effect);
}

void EffectsAged::apply_to(Effects& in_play) const {
  ensure(within(rounds, 0, limits::rounds), "Too much time passes.");
  for (const EffectId& id : std::set(effects.begin(), effects.end())) {
    in_play.edit(id, [&](Effect& effect) {
      if (effect.rounds) effect.rounds = std::max(*effect.rounds, rounds) - rounds;
      effect.age = std::min(effect.age, rounds_in_day - rounds) + rounds;
    });
  }
}

void EffectErased::apply_to(Effects& effects) const {
  effects.erase(effect);
}

void PromptPut::apply_to(Prompts& prompts) const {
  put_by_id(prompts, prompt);
}

void PromptErased::apply_to(Prompts& prompts) const {
  erase_by_id(prompts, prompt);
}

void check_foes(const Foes& foes) {
  ensure(foes.size() <= limits::foes && ids_are_unique(foes), "There are too many foes, or one twice.");
  for (const Foe& foe : foes) {
    check_stored(foe.numbers);
    ensure(within(foe.number, 0, limits::rounds), "A foe's number is absurd.");
    ensure(wounds_of(foe.numbers).value_or(foe.health) == foe.health, "A foe's wounds belie its hit points.");
  }
}

void check_vitals(StandingsOf<Vitals> vitals) {
  for (const Vitals* share : vitals.all()) {
    if (share->vitals) check_stored(*share->vitals);
  }
}

void check_fight(const Fight& fight) {
  ensure(ids_are_unique(fight.order), "Someone has two places in the order of turns.");
  if (!fight.turn) return ensure(fight.order.empty(), "There is an order of turns, but no fight.");
  ensure(within(fight.turn->round, 1, limits::rounds), "The round is absurd.");
  ensure(!fight.turn->fighter || find_by_id(fight.order, *fight.turn->fighter) != nullptr,
         "It is the turn of someone who is not in the fight.");
}

void check_effects(const Effects& effects) {
  // The hidden and the seen may each reach the limit.
  ensure(effects.size() <= 2 * limits::effects && ids_are_unique(effects),
         "There are too many effects, or one twice.");
  for (const Effect& effect : effects) {
    ensure(within(effect.rounds.value_or(1), 1, limits::rounds), "An effect has run out, or never will.");
    ensure(within(effect.age, 0, rounds_in_day), "An effect's age is absurd.");
  }
}

void check_prompts(const Prompts& prompts) {
  ensure(ids_are_unique(prompts), "A roll waits twice.");
  for (const Prompt& prompt : prompts) {
    ensure(prompt.save || prompt.rolled, "An attack waits without its roll.");
    ensure(prompt.blow.size() <= limits::damage_parts, "A blow has too many parts.");
    for (const Damage& damage : prompt.blow)
      ensure(within(damage.amount, 0, limits::hit_points), "A blow is absurd.");
  }
}

}  // namespace asterism
