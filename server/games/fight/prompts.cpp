#include "games/fight/prompts.hpp"

#include <algorithm>

#include "games/fight/core/limits.hpp"
#include "games/fight/fighting.hpp"
#include "games/fight/news.hpp"

namespace asterism {
namespace {

/// "a Dexterity save against Fire Breath".
std::string save_in_words(const Prompt& prompt) {
  const Ability ability = prompt.save.value().ability;
  return text(ability == Ability::int_ ? "an " : "a ", attribute_title(name_of(ability)), " save ",
              prompt.effect ? "to concentrate" : text("against ", prompt.cause));
}

}  // namespace

void put_prompt(Decision& decision, const Prompt& prompt) {
  const Prompts& prompts = decision.get<Prompts>();
  const auto others = std::count_if(prompts.begin(), prompts.end(), [&](const Prompt& other) {
    return other.target == prompt.target && other.id != prompt.id;
  });
  require(static_cast<std::size_t>(others) < limits::waiting_rolls, Code::limit_reached,
          find_fighter(decision, prompt.target).value().name, " has ", limits::waiting_rolls,
          " rolls waiting. Settle those first.");
  decision.record(PromptPut{prompt});
}

void drop_prompts_of(Decision& decision, const FighterId& fighter) {
  for (const Prompt& prompt : Prompts(decision.get<Prompts>())) {
    if (prompt.target == fighter) decision.record(PromptErased{prompt.id});
  }
}

std::optional<Ruling> call_for_save(Decision& decision, const Prompt& prompt) {
  const Fighter target = find_fighter(decision, prompt.target).value();
  if (!target.is_played) return judge_save(decision, prompt, roll_d20(decision.chance()));
  put_prompt(decision, prompt);
  decision.announce(target.onlookers(), text(target.name, " must make ", save_in_words(prompt), "."),
                    PromptOpened{prompt.id, target.id});
  return std::nullopt;
}

std::optional<Ruling> judge_save(Decision& decision, Prompt prompt, int face) {
  const Fighter target = find_fighter(decision, prompt.target).value();
  const AttackSave save = prompt.save.value();
  const std::optional<int> bonus = save_bonus(decision, target, save.ability);
  if (const std::optional<bool> saved = save_succeeds(face, bonus, save.dc))
    return Ruling{*saved, face + bonus.value_or(0)};
  prompt.rolled = face;
  put_prompt(decision, prompt);
  decision.announce(
      target.onlookers(),
      text(target.name, " rolls ", face, " on ", save_in_words(prompt), ". The DM says how it went."),
      PromptOpened{prompt.id, target.id});
  return std::nullopt;
}

void announce_ruling(Decision& decision, const Prompt& prompt, const Ruling& ruling,
                     std::string_view sequel) {
  const Fighter target = find_fighter(decision, prompt.target).value();
  const std::string what =
      prompt.save ? text(target.name, ruling.avoided ? " makes " : " fails ", save_in_words(prompt))
                  : text(prompt.cause, ruling.avoided ? " misses " : " hits ", target.name);
  const PromptSettled news{target.id, ruling.avoided};
  // A total gives away the bonus, which of the DM's own is a secret.
  decision.announce({{target.is_played ? target.onlookers() : dm_alone(),
                      text(what, ruling.total ? text(" (", *ruling.total, ")") : "", sequel), news},
                     {target.onlookers(), text(what, sequel), news}});
}

void settle_concentration(Decision& decision, const Prompt& prompt, const Ruling& ruling) {
  announce_ruling(decision, prompt, ruling, ".");
  if (!ruling.avoided) end_effect(decision, prompt.effect.value());
}

}  // namespace asterism
