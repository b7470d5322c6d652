// Random play: enough sense to reach every rule, and enough nonsense to reach every refusal.
#pragma once

#include <string>

#include "campaign/command.hpp"
#include "support/table.hpp"

namespace asterism {

struct Move {
  SeatId seat;
  Command command;
};

/// A campaign with random settings, three players and a spectator.
TestTable random_table(std::uint64_t seed);

Move random_move(const State& state, Chance& luck);

/// As JSON.
std::string random_query(const State& state, Chance& luck);

/// Keeps a table from emptying, and lets time pass.
void between_moves(TestTable& table, Chance& luck);

/// The holder of the effect that a command names, the target of its prompt, or else its first fighter.
std::optional<FighterId> fighter_acting_in(const Command& command, const State& state);

}  // namespace asterism
