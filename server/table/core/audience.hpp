#pragma once

#include <boost/container/small_vector.hpp>

#include "table/core/roster.hpp"

namespace asterism {

/// Who may hear something. It is fixed when the thing happens, so no later change rewrites history.
/// Whoever is the DM is in every audience, though not of a whisper: see `Said`.
struct Audience {
  bool everyone = false;
  boost::container::small_vector<SeatId, 1> seats;
  ASTERISM_STORED(everyone, seats)
};

inline Audience everyone() {
  return {.everyone = true};
}
inline Audience dm_alone() {
  return {};
}

inline Audience operator+(Audience left, const Audience& right) {
  left.everyone = left.everyone || right.everyone;
  left.seats.insert(left.seats.end(), right.seats.begin(), right.seats.end());
  return left;
}

/// The DM's own seat is never listed, so that secrets pass on with the role.
inline Audience dm_and(const Seat& seat) {
  return seat.role == Role::dm ? dm_alone() : Audience{.seats = {seat.id}};
}

/// The DM, a character's own player, and whoever stands in for them.
inline Audience dm_and_players_of(const Character& character, const Roster& roster) {
  Audience audience = dm_and(roster.seat(character.seat));
  if (const auto stand_in = roster.stand_ins.find(character.seat); stand_in != roster.stand_ins.end())
    audience.seats.push_back(stand_in->second);
  return audience;
}

}  // namespace asterism
