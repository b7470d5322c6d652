// Attack rolls and saving throws.
#pragma once

#include <optional>
#include <string>

#include "cards/chance.hpp"
#include "cards/edge.hpp"
#include "games/fight/core/terms.hpp"

namespace asterism {

/// The face that counts: of two dice, if there is an edge.
int roll_d20(Chance& chance, std::optional<Edge> edge = std::nullopt);
/// A face that someone typed. Refuses what a d20 cannot show.
int checked_d20(int face);

bool is_critical(int face);
/// A 20 hits and a 1 misses. Any other face against an unknown AC has no answer, and the DM gives one.
std::optional<bool> attack_hits(int face, int bonus, std::optional<int> ac);
/// No answer if the bonus is unknown.
std::optional<bool> save_succeeds(int face, std::optional<int> bonus, int dc);

/// Each type is rounded down.
Blow halved(Blow blow);
int total_of(const Blow& blow);
/// "7 piercing and 3 acid damage".
std::string blow_in_words(const Blow& blow);

}  // namespace asterism
