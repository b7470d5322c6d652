#include "games/magic/resolving/release.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "games/fight/fighting.hpp"
#include "games/magic/core/caster.hpp"
#include "games/magic/resolving/report.hpp"
#include "games/magic/resolving/strikes.hpp"
#include "games/magic/spells/limits.hpp"

namespace asterism {
namespace {

bool is_secret(const Resolution& resolution) {
  return !is_seen_with(Insight::onlooker, resolution);
}

/// A table that never lets time pass would otherwise fill up, and be unable to cast.
void make_room_for_spell(Decision& decision, const FighterId& holder) {
  std::vector<EffectId> held;
  for (const Effect& effect : decision.get<Effects>()) {
    if (effect.holder == holder && !effect.concentration) held.push_back(effect.id);
  }
  if (held.size() >= limits::spells_held) end_effect(decision, held.front());
}

/// The hidden are counted apart, or what is forgotten in the open would betray them.
void forget_oldest(Decision& decision, bool hidden) {
  std::vector<CastId> spent;
  for (const Resolution& resolution : decision.get<Resolutions>()) {
    if (is_secret(resolution) == hidden && !can_strike_again(decision, resolution))
      spent.push_back(resolution.id);
  }
  for (std::size_t index = 0; index + limits::kept_resolutions < spent.size(); ++index)
    decision.record(ResolutionErased{spent[index]});
}

}  // namespace

std::optional<Targets> checked_targets(const Decision& decision, const std::optional<std::string>& words,
                                       const std::optional<std::vector<FighterId>>& fighters,
                                       bool in_secret) {
  Targets aim;
  std::vector<std::string> names;
  for (const FighterId& id : fighters.value_or(std::vector<FighterId>())) {
    const Fighter fighter = fighter_seen(decision.viewer(), id);
    require(in_secret || !fighter.hidden, Code::illegal_move, fighter.name,
            " is hidden, and the target is told to all. Add them when the spell is resolved.");
    if (contains(aim.fighters, id)) continue;
    aim.fighters.push_back(id);
    names.push_back(fighter.name);
    require(std::ssize(names) <= limits::spell_targets, Code::limit_reached, "A spell can have ",
            limits::spell_targets, " targets at most.");
  }
  if (words) {
    aim.words = checked_line(*words, "A target", limits::target);
  } else if (names.empty()) {
    return std::nullopt;
  } else {
    aim.words = listed(names);
    if (length_of(aim.words) > limits::target)
      aim.words = text(names.front(), " and ", names.size() - 1, " others");
  }
  return aim;
}

SpellCaster spell_caster(const Decision& decision, const Character& character) {
  return {.name = character.name(),
          .character = character.id,
          .fighter = fighter_id(character.id),
          .is_played = decision.roster().seat(character.seat).role != Role::dm,
          .hidden = decision.is_hidden(character.id),
          .figures = caster_figures(character.sheet)};
}

void release_spell(Decision& decision, const CastId& id, const SpellCaster& caster, const Spell& spell,
                   const Audience& knowers, const Targets& aim) {
  if (const std::optional<Span> span = span_of(spell); span && caster.fighter) {
    if (!spell.concentration) make_room_for_spell(decision, *caster.fighter);
    start_effect(decision, {.id = {id.value},
                            .holder = *caster.fighter,
                            .label = {spell.name, spell.digest},
                            .readers = knowers,
                            .rounds = span->rounds,
                            .concentration = spell.concentration});
  }
  put_away_results(decision, caster);
  const SpellNumbers* numbers = numbers_of(spell);
  if (numbers == nullptr || (!numbers->now.rolls_anything() && !numbers->later)) return;
  decision.record(ResolutionPut{{.id = id,
                                 .caster = caster,
                                 .spell = spell.name,
                                 .known_to_all = knowers.everyone,
                                 .numbers = *numbers,
                                 .damage_type = spell.damage_type,
                                 .aim = aim}});
  forget_oldest(decision, caster.hidden);
}

bool may_roll_for(const Viewer& viewer, const Resolution& resolution) {
  const SpellCaster& caster = resolution.caster;
  return viewer.is_dm() || (caster.character && !caster.hidden && viewer.keeps(*caster.character));
}

void put_away_results(Decision& decision, const SpellCaster& caster) {
  // With no foe in sight the table may keep its fights elsewhere, and never roll here.
  const bool has_foes =
      find_where(decision.get<Foes>(), [](const Foe& foe) { return !foe.hidden; }) != nullptr;
  std::vector<CastId> done;
  for (const Resolution& resolution : decision.get<Resolutions>()) {
    const bool is_anothers = resolution.caster.name != caster.name;
    const bool stays = is_waiting(resolution) || (resolution.is_unrolled() && has_foes && is_anothers);
    if (resolution.shown && !stays && (is_secret(resolution) || !caster.hidden))
      done.push_back(resolution.id);
  }
  for (const CastId& cast : done) decision.record(ResolutionPutAway{cast});
}

void forget_results(Decision& decision) {
  for (const Resolution& resolution : Resolutions(decision.get<Resolutions>())) {
    if (!can_strike_again(decision, resolution)) {
      decision.record(ResolutionErased{resolution.id});
    } else if (resolution.shown) {
      decision.record(ResolutionPutAway{resolution.id});
    }
  }
}

void forget_spells_of(Decision& decision, const CharacterId& character) {
  for (const Resolution& resolution : Resolutions(decision.get<Resolutions>())) {
    const bool would_betray_them = resolution.caster.hidden && !is_secret(resolution);
    if (resolution.caster.character == character && !would_betray_them)
      decision.record(ResolutionErased{resolution.id});
  }
}

}  // namespace asterism
