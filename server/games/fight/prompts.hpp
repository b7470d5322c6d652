// Rolls that wait: for a player to make their own save, or for the DM to say how one went.
#pragma once

#include <optional>
#include <string>

#include "games/fight/core/fighter.hpp"
#include "games/fight/core/state.hpp"

namespace asterism {

struct Ruling {
  bool avoided = false;
  std::optional<int> total;  ///< none if the DM ruled
};

/// Refuses past `limits::waiting_rolls`.
void put_prompt(Decision& decision, const Prompt& prompt);
void drop_prompts_of(Decision& decision, const FighterId& fighter);

/// A player's character is asked. Anyone else rolls at once. With no ruling, the prompt waits.
std::optional<Ruling> call_for_save(Decision& decision, const Prompt& prompt);
/// With no ruling, for want of a bonus, the prompt waits for the DM.
std::optional<Ruling> judge_save(Decision& decision, Prompt prompt, int face);

/// Tells the table, with `sequel` to end the sentence.
void announce_ruling(Decision& decision, const Prompt& prompt, const Ruling& ruling, std::string_view sequel);
void settle_concentration(Decision& decision, const Prompt& prompt, const Ruling& ruling);

}  // namespace asterism
