// Foes, turns and timed effects. It tells people whose turn it is, and forbids nothing.
#pragma once

#include "games/fight/commands.hpp"
#include "games/fight/news.hpp"
#include "games/fight/view.hpp"

namespace asterism {

struct FightPlay {
  Foes foes;
  Fight fight;
  Effects effects;
  Prompts prompts;
  ASTERISM_STORED(foes, fight, effects, prompts)
};

struct FightGame : Game {
  using Commands = FightCommands;
  using Events = FightEvents;
  using News = FightNews;
  using Queries = FightQueries;

  using Play = TypeList<FightPlay>;
  using Standing = TypeList<Vitals>;
  using Sections = TypeList<FightSections>;
  using Invariants = InvariantList<check_foes, check_vitals, check_fight, check_effects, check_prompts>;

  static void on_leaving(Decision& decision, const Character& character);
};

}  // namespace asterism
