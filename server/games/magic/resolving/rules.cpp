#include <algorithm>

#include "base/containers.hpp"
#include "games/fight/core/limits.hpp"
#include "games/fight/fighting.hpp"
#include "games/magic/resolving/commands.hpp"
#include "games/magic/resolving/release.hpp"
#include "games/magic/resolving/report.hpp"
#include "games/magic/resolving/rolling.hpp"
#include "games/magic/resolving/strikes.hpp"

namespace asterism {
namespace {

using FighterIds = std::vector<FighterId>;

constexpr std::string_view nothing_waits = "That spell has nothing that waits to be rolled.";

/// Anyone else's is refused as if it were not there, since whether a spell has dice may be a secret.
Resolution own_resolution(const Decision& decision, const CastId& id) {
  const Resolution* found = find_by_id(decision.get<Resolutions>(), id);
  require(found != nullptr && may_roll_for(decision.viewer(), *found), Code::not_found,
          decision.is_dm() ? nothing_waits : "You have no such spell to roll for.");
  return *found;
}

/// Those of the aim who are left, up to as many as the spell can strike, and then the `added`.
std::vector<Fighter> targets_of(const Decision& decision, const Figures& figures, const FighterIds& aimed,
                                const FighterIds& added) {
  const auto most = static_cast<std::size_t>(most_targets(figures));
  std::vector<Fighter> targets;
  for (const FighterId& id : aimed) {
    if (targets.size() < most && sees_fighter(decision.viewer(), id))
      targets.push_back(fighter_seen(decision.viewer(), id));
  }
  for (const FighterId& id : added) {
    if (find_by_id(targets, id) != nullptr) continue;
    targets.push_back(fighter_seen(decision.viewer(), id));
    require(targets.size() <= most, Code::illegal_move, "This spell can strike ",
            counted(most_targets(figures), "target", "targets"), " at most.");
  }
  require(!targets.empty() || aimed.empty(), Code::not_found, "Its target is gone. Pick another.");
  return targets;
}

void aim_at(Resolution& resolution, const std::vector<Fighter>& targets) {
  resolution.aim.fighters.clear();
  for (const Fighter& target : targets) resolution.aim.fighters.push_back(target.id);
}

template <class Command>
GivenDice dice_given_in(const Command& command) {
  return {command.edge, command.rolls.value_or(std::vector<int>()),
          command.totals.value_or(std::vector<int>())};
}

/// So that a player cannot wear a foe down, or heal a friend whole, by sending it over and over.
void keep_to_the_rounds(const Decision& decision, Resolution& resolution) {
  const std::optional<int> round = current_round(decision);
  require(round.has_value(), Code::wrong_stage, "Outside a fight, the DM says when it strikes again.");
  require(round != resolution.round, Code::wrong_stage,
          "It has struck again this round. Only the DM can add to that.");
  resolution.round = round;
}

void settle(Decision& decision, Resolution& resolution, Strike& strike, bool is_ruling) {
  decision.belong_to({.subject = resolution.id.value, .goes_on = true});
  carry_on(decision, resolution, strike);
  announce_settled(decision, resolution, strike, is_ruling);
  land(decision, resolution.rolls(), strike);
  conclude(decision, resolution);
}

}  // namespace

void decide(Decision& decision, const ResolveSpell& command) {
  Resolution resolution = own_resolution(decision, command.cast);
  require(resolution.strikes.empty(), Code::wrong_stage,
          "That spell has been resolved. The DM can change its results.");
  require(resolution.is_unrolled(), Code::wrong_stage, nothing_waits);
  require(decision.is_dm() || !command.spared, Code::forbidden, "Only the DM can spare a spell's target.");
  FighterIds aimed = resolution.aim.fighters;
  for (const FighterId& spared : command.spared.value_or(FighterIds())) erase_one(aimed, spared);
  const std::vector<Fighter> targets = targets_of(decision, resolution.figures(resolution.rolls()), aimed,
                                                  command.targets.value_or(FighterIds()));
  aim_at(resolution, targets);
  strike_targets(decision, resolution, targets, dice_given_in(command));
}

void decide(Decision& decision, const RepeatSpell& command) {
  Resolution resolution = own_resolution(decision, command.cast);
  require(can_strike_again(decision, resolution), Code::wrong_stage, "That spell cannot strike again.");
  require(!resolution.shown || !is_waiting(resolution), Code::wrong_stage,
          "A save or a ruling still waits from the last time.");
  resolution.is_later = true;
  const SpellRolls& rolls = resolution.rolls();
  const bool needs_targets = rolls.attack || rolls.save || rolls.damage || rolls.healing;
  const FighterIds aimed = command.targets || !needs_targets ? FighterIds() : resolution.aim.fighters;
  const std::vector<Fighter> targets =
      targets_of(decision, resolution.figures(rolls), aimed, command.targets.value_or(FighterIds()));
  if (!decision.is_dm() && needs_targets && !targets.empty()) keep_to_the_rounds(decision, resolution);
  aim_at(resolution, targets);
  put_away_results(decision, resolution.caster);
  strike_targets(decision, resolution, targets, dice_given_in(command));
}

void decide(Decision& decision, const SaveAgainstSpell& command) {
  const Character& character = decision.own_character(command.character);
  const Resolution* found = find_by_id(decision.get<Resolutions>(), command.cast);
  Resolution resolution = found != nullptr && found->shown ? *found : Resolution();
  Strike* strike = find_where(resolution.strikes, [&](const Strike& each) {
    return each.target == fighter_id(character.id) && awaited_by(each, resolution.rolls()) == Awaited::save;
  });
  require(strike != nullptr, Code::not_found, character.name(), " has no such save to make.");
  if (command.roll) require_real_dice(decision);
  make_save(decision, resolution, *strike,
            command.roll ? checked_d20(*command.roll) : roll_d20(decision.chance(), command.edge));
  settle(decision, resolution, *strike, false);
}

void decide(Decision& decision, const CorrectSpell& command) {
  Resolution resolution = own_resolution(decision, command.cast);
  require(command.strike >= 0 && command.strike < std::ssize(resolution.strikes), Code::not_found,
          "That spell has no such result.");
  const SpellRolls& rolls = resolution.rolls();
  require(command.hit || command.saved || command.amount, Code::bad_request, "Say what is to change.");
  require(!command.hit || rolls.attack, Code::bad_request, "That spell makes no attack.");
  require(!command.saved || rolls.save, Code::bad_request, "That spell allows no save.");
  require(!command.amount || rolls.damage || rolls.healing, Code::bad_request,
          "That spell neither harms nor heals.");
  Strike& strike = resolution.strikes[command.strike];
  if (command.hit) strike.hit = command.hit;
  if (command.saved) strike.saved = command.saved;
  strike.ruled = command.amount;
  if (strike.ruled) checked_number(*strike.ruled, "An amount", 0, limits::hit_points);
  settle(decision, resolution, strike, true);
}

void decide(Decision& decision, const DismissSpell& command) {
  const Resolution resolution = own_resolution(decision, command.cast);
  require(resolution.shown, Code::wrong_stage, "That spell has been put away.");
  announce_dismissed(decision, resolution);
  decision.record(ResolutionPutAway{resolution.id});
}

void decide(Decision& decision, const EnterSave& command) {
  require_real_dice(decision);
  enter_save(decision, command.prompt, command.roll);
}

}  // namespace asterism
