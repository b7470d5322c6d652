// Who is at the table.
#pragma once

#include <string>
#include <vector>

#include "table/core/sheet.hpp"

namespace asterism {

using SeatId = Id<struct SeatTag>;

ASTERISM_ENUM(Role, dm, player, spectator)

/// A person.
struct Seat {
  SeatId id;
  std::string name;
  Role role = Role::player;
  ASTERISM_SHOWN(id, name, role)
};

/// The DM's characters are NPCs.
struct Character {
  CharacterId id;
  SeatId seat;
  CharacterSheet sheet;
  ASTERISM_STORED(id, seat, sheet)

  const std::string& name() const { return sheet.name; }
};

struct Roster {
  std::string name;
  std::vector<Seat> seats;
  /// The retired too, since undo may bring one back. Those in play have a `Standing`.
  std::vector<Character> characters;
  ASTERISM_STORED(name, seats, characters)

  const Seat& dm() const;
  // These refuse an unknown id.
  const Seat& seat(const SeatId& id) const;
  const Character& character(const CharacterId& id) const;
};

struct CampaignNamed {
  static constexpr std::string_view type = "campaign.named";
  std::string name;
  ASTERISM_STORED(name)

  void apply_to(Roster& roster) const;
};

struct SeatPut {
  static constexpr std::string_view type = "seat.put";
  Seat seat;
  ASTERISM_STORED(seat)

  void apply_to(Roster& roster) const;
};

struct SeatErased {
  static constexpr std::string_view type = "seat.erased";
  SeatId seat;
  ASTERISM_STORED(seat)

  void apply_to(Roster& roster) const;
};

struct CharacterPut {
  static constexpr std::string_view type = "character.put";
  Character character;
  ASTERISM_STORED(character)

  void apply_to(Roster& roster) const;
};

using RosterEvents = TypeList<CampaignNamed, SeatPut, SeatErased, CharacterPut>;

/// Refuses, as `damaged`, a roster that contradicts itself.
void check_roster(const Roster& roster);

}  // namespace asterism
