// A foe's attacks, and the answers to the rolls that wait.
#include <algorithm>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "games/fight/commands.hpp"
#include "games/fight/core/limits.hpp"
#include "games/fight/fighting.hpp"
#include "games/fight/news.hpp"
#include "games/fight/prompts.hpp"

namespace asterism {
namespace {

void settle_blow(Decision& decision, const Prompt& prompt, const Ruling& ruling) {
  Blow blow = prompt.blow;
  if (ruling.avoided) blow = prompt.save && prompt.save->half ? halved(blow) : Blow{};
  announce_ruling(decision, prompt, ruling, blow.empty() ? "." : text(": ", blow_in_words(blow), "."));
  deal_damage(decision, prompt.target, blow);
  announce_fallen_foes(decision);
}

void settle_prompt(Decision& decision, const Prompt& prompt, const Ruling& ruling) {
  decision.record(PromptErased{prompt.id});
  if (prompt.effect) return settle_concentration(decision, prompt, ruling);
  settle_blow(decision, prompt, ruling);
}

Prompt own_prompt(const Decision& decision, const PromptId& id) {
  const Prompt* prompt = find_by_id(decision.get<Prompts>(), id);
  require(prompt != nullptr && sees_fighter(decision.viewer(), prompt->target), Code::not_found,
          "That roll is no longer waiting.");
  own_fighter(decision.viewer(), prompt->target);
  return *prompt;
}

Prompt unrolled_save(const Decision& decision, const PromptId& id) {
  Prompt prompt = own_prompt(decision, id);
  require(!prompt.rolled, Code::wrong_stage, "That has been rolled. The DM says how it went.");
  return prompt;
}

void make_save(Decision& decision, const Prompt& prompt, int face) {
  if (const std::optional<Ruling> ruling = judge_save(decision, prompt, face))
    settle_prompt(decision, prompt, *ruling);
}

std::vector<Fighter> attack_targets(const Decision& decision, const std::vector<FighterId>& ids) {
  require(!ids.empty(), Code::bad_request, "Pick a target.");
  require(ids.size() <= limits::characters, Code::limit_reached, "An attack can have ", limits::characters,
          " targets at most.");
  std::vector<Fighter> targets;
  for (const FighterId& id : ids) {
    Fighter target = fighter_seen(decision.viewer(), id);
    require(find_by_id(targets, id) == nullptr, Code::bad_request, target.name, " is a target twice.");
    targets.push_back(std::move(target));
  }
  return targets;
}

void roll_to_hit(Decision& decision, const Fighter& foe, const FoeAttack& attack, const Fighter& target,
                 std::optional<Edge> edge) {
  const int face = roll_d20(decision.chance(), edge);
  const int total = face + attack.bonus.value();
  const std::optional<bool> hit = attack_hits(face, *attack.bonus, target.numbers.ac);
  const Blow blow = hit == false ? Blow{} : roll_damage(attack, is_critical(face), decision.chance());

  const std::string what = text(foe.name, " attacks ", target.name, " with ", attack.name);
  std::string outcome = hit ? ": a miss." : ".";
  if (hit == true)
    outcome = text(": a ", is_critical(face) ? "critical " : "", "hit, for ", blow_in_words(blow), ".");
  const FoeAttacked news{foe.id, target.id, hit};
  decision.announce({{dm_alone(), text(what, " (", total, " to hit)", outcome), news},
                     {target.onlookers(), text(what, outcome), news}});

  if (hit) {
    deal_damage(decision, target.id, blow);
    announce_fallen_foes(decision);
  } else {
    put_prompt(decision, {.id = {decision.chance().token()},
                          .target = target.id,
                          .cause = text(foe.name, "'s ", attack.name),
                          .rolled = total,
                          .blow = blow});
  }
}

void call_for_saves(Decision& decision, const Fighter& foe, const FoeAttack& attack,
                    const std::vector<Fighter>& targets) {
  const bool is_seen = find_where(targets, [](const Fighter& target) { return !target.hidden; }) != nullptr;
  decision.announce(is_seen ? everyone() : dm_alone(), text(foe.name, " uses ", attack.name, "."),
                    FoeAttacked{foe.id});
  const Blow blow = roll_damage(attack, false, decision.chance());
  for (const Fighter& target : targets) {
    const Prompt prompt{.id = {decision.chance().token()},
                        .target = target.id,
                        .cause = attack.name,
                        .save = attack.save,
                        .blow = blow};
    if (const std::optional<Ruling> ruling = call_for_save(decision, prompt))
      settle_blow(decision, prompt, *ruling);
  }
}

}  // namespace

void decide(Decision& decision, const MakeFoeAttack& command) {
  const Fighter foe = fighter_seen(decision.viewer(), command.foe);
  require(!foe.hidden, Code::illegal_move, "Show ", foe.name, " to the players before it attacks.");
  const std::vector<FoeAttack> attacks = foe.numbers.attacks.value_or(std::vector<FoeAttack>{});
  require(command.attack >= 0 && static_cast<std::size_t>(command.attack) < attacks.size(), Code::not_found,
          foe.name, " has no such attack.");
  const FoeAttack& attack = attacks[command.attack];
  const std::vector<Fighter> targets = attack_targets(decision, command.targets);
  if (attack.save) return call_for_saves(decision, foe, attack, targets);
  for (const Fighter& target : targets) roll_to_hit(decision, foe, attack, target, command.edge);
}

void enter_save(Decision& decision, const PromptId& prompt, int face) {
  const Prompt save = unrolled_save(decision, prompt);
  make_save(decision, save, checked_d20(face));
}

void decide(Decision& decision, const RollPrompt& command) {
  const Prompt prompt = unrolled_save(decision, command.prompt);
  require(decision.is_dm() || !command.roll, Code::forbidden, "Only the DM can type this roll.");
  make_save(decision, prompt,
            command.roll ? checked_d20(*command.roll) : roll_d20(decision.chance(), command.edge));
}

void decide(Decision& decision, const RuleOnPrompt& command) {
  settle_prompt(decision, own_prompt(decision, command.prompt), {command.avoided});
}

}  // namespace asterism
