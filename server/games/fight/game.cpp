#include "games/fight/game.hpp"

#include "games/fight/leaving.hpp"
#include "games/fight/prompts.hpp"

namespace asterism {

void FightGame::on_leaving(Decision& decision, const Character& character) {
  // One that springs from hiding keeps its place and its effects. If it retires instead, they are shown to
  // nobody, and go when the order or the effects are next added to.
  if (decision.is_hidden(character.id)) return drop_prompts_of(decision, fighter_id(character.id));
  withdraw(decision, {fighter_id(character.id)});
}

}  // namespace asterism
