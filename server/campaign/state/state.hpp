// A whole campaign as it stands. It is a plain value, and does not grow with the campaign's age.
#pragma once

#include "campaign/discovery/state.hpp"
#include "campaign/spellbook/state.hpp"
#include "campaign/state/history.hpp"
#include "campaign/state/play.hpp"
#include "campaign/state/roster.hpp"

namespace asterism {

struct State {
  Roster roster;
  Play play;
  History history;
  Spellbook spellbook;
  Knowledge knowledge;
  ASTERISM_STORED(roster, play, history, spellbook, knowledge)

  const Settings& settings() const { return roster.settings; }
};

/// Refuses, as `damaged`, a state that contradicts itself: above all, a card that is not in exactly one
/// place.
void check_state(const State& state);

}  // namespace asterism
