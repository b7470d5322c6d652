// Who is at the table.
#pragma once

#include <map>
#include <optional>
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

/// The DM's characters are NPCs, but for those in `Roster::dms_own`.
struct Character {
  CharacterId id;
  SeatId seat;
  CharacterSheet sheet;
  std::optional<SeatId> first_seat;  ///< once it has passed from the seat that it was made for
  ASTERISM_STORED(id, seat, sheet, first_seat)

  const std::string& name() const { return sheet.name; }
  SeatId made_for() const { return first_seat.value_or(seat); }
  Character passed_to(const SeatId& other) const { return {id, other, sheet, made_for()}; }
};

struct Roster {
  std::string name;
  std::vector<Seat> seats;
  /// The departed too. Those in play have a `Standing`.
  std::vector<Character> characters;
  std::vector<CharacterId> dms_own;    ///< those that the DM played before taking the table over
  std::map<SeatId, int> renames;       ///< how often each seat has renamed itself since the DM last did
  std::map<SeatId, SeatId> stand_ins;  ///< for each player who is away, the friend who plays for them
  ASTERISM_STORED(name, seats, characters, dms_own, renames, stand_ins)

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

struct RenamesCounted {
  static constexpr std::string_view type = "renames.counted";
  SeatId seat;
  int count = 0;
  ASTERISM_STORED(seat, count)

  void apply_to(Roster& roster) const;
};

struct DmsOwnPut {
  static constexpr std::string_view type = "dms_own.put";
  std::vector<CharacterId> characters;
  ASTERISM_STORED(characters)

  void apply_to(Roster& roster) const { roster.dms_own = characters; }
};

struct StandInPut {
  static constexpr std::string_view type = "stand_in.put";
  SeatId absent;
  std::optional<SeatId> stand_in;
  ASTERISM_STORED(absent, stand_in)

  void apply_to(Roster& roster) const;
};

using RosterEvents =
    TypeList<CampaignNamed, SeatPut, SeatErased, CharacterPut, RenamesCounted, DmsOwnPut, StandInPut>;

/// Refuses, as `damaged`, a roster that contradicts itself.
void check_roster(const Roster& roster);

}  // namespace asterism
