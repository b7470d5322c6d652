// Who may see what. Every view, every piece of news and every answer to a query is built in this folder,
// by adding what these questions allow.
#pragma once

#include <vector>

#include "campaign/state/state.hpp"
#include "campaign/who.hpp"

namespace asterism {

class Viewer {
 public:
  Viewer(const State& state, const Seat& seat) : state_(state), seat_(seat) {}
  /// Someone who knows only what is public.
  static Viewer stranger(const State& state);

  const State& state() const { return state_; }
  const Seat& seat() const { return seat_; }
  bool is_dm() const { return seat_.role == Role::dm; }

  /// The character is in play, and not hidden from this seat.
  bool sees(const CharacterId& character) const;
  /// This seat may know the character's secrets: its hand, satchel, spells and journal.
  bool keeps(const CharacterId& character) const;
  bool keeps(const Character& character) const;
  bool sees(const DeckId& deck) const;
  bool hears(const Audience& audience) const;

  /// Those that it sees, in the order they were made.
  std::vector<const Character*> characters() const;
  /// One that it sees. Any other is refused in the same words, whether it exists or not.
  const Character& character(const CharacterId& id) const;

 private:
  const State& state_;
  const Seat& seat_;
};

void require_role(const Seat& seat, Who who);

}  // namespace asterism
