// Who may see what. Every view and every answer to a query is built, in a file named view*, by adding what
// these questions allow.
#pragma once

#include <vector>

#include "table/core/audience.hpp"
#include "table/core/state_reader.hpp"
#include "table/core/who.hpp"

namespace asterism {

/// All that a view was built from.
struct ViewSources {
  PartSet parts;
  bool seat = false;  ///< it asked more of the seat than whether it is the DM's
};

class Viewer : private StateReader {
 public:
  Viewer(const StateReader& state, const Seat& seat) : state_(state), seat_(seat) {}
  /// Someone who knows only what is public.
  static Viewer stranger(const StateReader& state);

  /// The DM, looking over another seat's shoulder.
  Viewer as(const Seat& other) const;

  /// The same, but it notes all that is read through it.
  Viewer noting(ViewSources& sources) const;

  /// With all its secrets.
  const StateReader& state() const { return *this; }
  const Seat& seat() const;
  bool is_dm() const { return seat_.role == Role::dm; }

  /// The character is in play, and not hidden from this seat.
  bool sees(const CharacterId& character) const;
  /// This seat may know the character's secrets: its hand, satchel, spells and journal.
  bool keeps(const CharacterId& character) const;
  bool keeps(const Character& character) const;
  bool hears(const Audience& audience) const;
  /// This seat is one of the two, and so is anyone who looks over its shoulder. No role counts.
  bool is_either(const SeatId& one, const SeatId& other) const;

  /// Those that it sees, in the order they were made.
  std::vector<const Character*> characters() const;
  /// One that it sees. Any other is refused in the same words, whether it exists or not.
  const Character& character(const CharacterId& id) const;

 private:
  Found find_part(const TypeKey& type, Depth depth) const override;
  Found find_standing(const TypeKey& share, const CharacterId& character) const override;
  Found noted(Found found) const;

  const StateReader& state_;
  const Seat& seat_;
  const Seat* onlooker_ = nullptr;
  ViewSources* sources_ = nullptr;
};

void require_role(const Seat& seat, Who who);

}  // namespace asterism
