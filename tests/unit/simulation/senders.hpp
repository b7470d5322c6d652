// Who may send a command, besides the DM, who may send any.
#pragma once

#include "simulation/moves.hpp"

namespace asterism {

struct Sender {
  Role least_role;
  /// What more it takes than the role, in the state before the move.
  bool (*has_standing)(const Move&, const State&) = nullptr;

  bool allows(const Move& move, const State& state) const;
};

bool stands_in(const SeatId& seat, const CharacterId& character, const State& state);

namespace senders {

bool owns_the_actor_outright(const Move& move, const State& state);
bool is_the_absent_seat(const Move& move, const State& state);
bool owns_the_actor(const Move& move, const State& state);
bool owns_the_actor_if_any(const Move& move, const State& state);
bool owns_a_side_of_the_trade(const Move& move, const State& state);
bool names_no_other_seat(const Move& move, const State& state);

inline constexpr Sender dm{Role::dm};
inline constexpr Sender player{Role::player};
inline constexpr Sender anyone{Role::spectator};
/// The player whose character acts: the first that the command names, or else the caster of its cast, the
/// receiver of its trade, or the drawer of its side of a trial. Their stand-in counts too.
inline constexpr Sender owner{Role::player, owns_the_actor};
inline constexpr Sender true_owner{Role::player, owns_the_actor_outright};
inline constexpr Sender absent_player{Role::player, is_the_absent_seat};
inline constexpr Sender drawer{Role::player, owns_the_actor_if_any};
inline constexpr Sender either_trader{Role::player, owns_a_side_of_the_trade};
inline constexpr Sender its_own_seat{Role::spectator, names_no_other_seat};

}  // namespace senders
}  // namespace asterism
