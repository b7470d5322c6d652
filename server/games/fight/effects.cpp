#include "games/fight/effects.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "games/fight/commands.hpp"
#include "games/fight/core/limits.hpp"
#include "games/fight/fighting.hpp"
#include "games/fight/news.hpp"

namespace asterism {
namespace {

std::string time_in_words(int rounds) {
  if (rounds % rounds_in_day == 0) return counted(rounds / rounds_in_day, "day", "days");
  if (rounds % rounds_in_hour == 0) return counted(rounds / rounds_in_hour, "hour", "hours");
  if (rounds % rounds_in_minute == 0) return counted(rounds / rounds_in_minute, "minute", "minutes");
  return counted(rounds, "round", "rounds");
}

/// Only its readers hear its name.
void announce_effect(Decision& decision, const Effect& effect, std::string_view what, const AnyNews& news) {
  const std::optional<Fighter> holder = find_fighter(decision, effect.holder);
  if (!holder) return;
  decision.announce({{holder->hidden ? dm_alone() : effect.readers,
                      text(holder->name, ": ", effect.label.name, what), news},
                     {holder->onlookers(), text(holder->name, ": an effect", what), news}});
}

void drop_orphaned_effects(Decision& decision) {
  std::vector<EffectId> orphans;
  for (const Effect& effect : decision.get<Effects>()) {
    if (!decision.is_in_play({effect.holder.value}) &&
        find_by_id(decision.get<Foes>(), effect.holder) == nullptr)
      orphans.push_back(effect.id);
  }
  for (const EffectId& orphan : orphans) decision.record(EffectErased{orphan});
}

/// Someone in sight is held to the count of those in sight, or the limit would betray the hidden.
void require_room_for_effect(const Decision& decision, const Fighter& holder) {
  const Viewer stranger = Viewer::stranger(decision);
  const Effects& effects = decision.get<Effects>();
  const auto count = std::count_if(effects.begin(), effects.end(), [&](const Effect& effect) {
    return holder.hidden || sees_fighter(stranger, effect.holder);
  });
  require(static_cast<std::size_t>(count) < limits::effects && effects.size() < 2 * limits::effects,
          Code::limit_reached, "There can be ", limits::effects, " spells in play at most. End one first.");
}

}  // namespace

const Effect* find_effect(const StateReader& state, const EffectId& effect) {
  return find_by_id(state.get<Effects>(), effect);
}

const Effect* concentration_of(const StateReader& state, const FighterId& holder) {
  return find_where(state.get<Effects>(),
                    [&](const Effect& effect) { return effect.concentration && effect.holder == holder; });
}

void start_effect(Decision& decision, Effect effect) {
  const std::optional<Fighter> holder = find_fighter(decision, effect.holder);
  if (!holder) return;
  if (effect.rounds) effect.rounds = std::clamp(*effect.rounds, 1, limits::rounds);

  const Effect* last = effect.concentration ? concentration_of(decision, effect.holder) : nullptr;
  if (last != nullptr) end_effect(decision, last->id);
  drop_orphaned_effects(decision);
  require_room_for_effect(decision, *holder);
  decision.record(EffectPut{std::move(effect)});
}

void end_effect(Decision& decision, const EffectId& effect) {
  const Effect* found = find_effect(decision, effect);
  if (found == nullptr) return;
  const EffectId id = effect;  // the caller's may lie in the list that is about to change
  announce_effect(decision, *found, " ends.", EffectEnded{id});
  decision.record(EffectErased{id});
  for (const Prompt& prompt : Prompts(decision.get<Prompts>())) {
    if (prompt.effect == id) decision.record(PromptErased{prompt.id});
  }
}

void age_effects(Decision& decision, int rounds, const std::function<bool(const FighterId&)>& of_holder) {
  EffectsAged aged{.rounds = std::min(rounds, limits::rounds)};
  for (const Effect& effect : Effects(decision.get<Effects>())) {
    if (!of_holder(effect.holder)) continue;
    if (effect.rounds && *effect.rounds <= rounds) {
      end_effect(decision, effect.id);
    } else if (effect.rounds || !effect.is_old()) {
      aged.effects.push_back(effect.id);
    }
  }
  if (!aged.effects.empty()) decision.record(std::move(aged));
}

void pass_time(Decision& decision, int rounds) {
  age_effects(decision, rounds, [](const FighterId& /*holder*/) { return true; });
}

void decide(Decision& decision, const StartEffect& command) {
  const Fighter holder = fighter_seen(decision.viewer(), command.fighter);
  if (command.rounds) checked_number(*command.rounds, "A number of rounds", 1, limits::rounds);
  const Effect effect{.id = {decision.chance().token()},
                      .holder = holder.id,
                      .label = {.name = checked_line(command.name, "An effect's name", limits::name)},
                      .readers = command.secret.value_or(false) ? dm_alone() : everyone(),
                      .rounds = command.rounds,
                      .concentration = command.concentration.value_or(false)};
  announce_effect(decision, effect,
                  text(" is in play", effect.rounds ? text(" for ", time_in_words(*effect.rounds)) : "",
                       effect.concentration ? ", with concentration." : "."),
                  EffectStarted{effect.id});
  start_effect(decision, effect);
}

void decide(Decision& decision, const EndEffect& command) {
  const Viewer viewer = decision.viewer();
  const Effect* effect = find_effect(decision, command.effect);
  require(effect != nullptr && sees_fighter(viewer, effect->holder), Code::not_found,
          "That effect is not in play.");
  own_fighter(viewer, effect->holder);
  require(effect->concentration || viewer.hears(effect->readers), Code::forbidden,
          "Only the DM can end an effect that you do not know.");
  end_effect(decision, command.effect);
}

void decide(Decision& decision, const PassTime& command) {
  checked_number(command.rounds, "A number of rounds", 1, limits::rounds);
  decision.announce(everyone(), text("Time passes: ", time_in_words(command.rounds), "."),
                    TimePassed{command.rounds});
  pass_time(decision, command.rounds);
}

}  // namespace asterism
