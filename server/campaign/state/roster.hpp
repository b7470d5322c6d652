// Who is at the table, and what they have agreed. Undo leaves all of this alone.
#pragma once

#include <string>
#include <vector>

#include "campaign/state/parts.hpp"
#include "campaign/state/settings.hpp"
#include "magic/sheet.hpp"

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
  Settings settings;
  std::vector<Seat> seats;
  /// The retired too, since undo may bring one back. Those in play have a `Standing`.
  std::vector<Character> characters;
  ASTERISM_STORED(name, settings, seats, characters)

  const Seat& dm() const;
  // These refuse an unknown id.
  const Seat& seat(const SeatId& id) const;
  const Character& character(const CharacterId& id) const;
};

struct CampaignNamed {
  static constexpr std::string_view type = "campaign.named";
  std::string name;
  ASTERISM_STORED(name)
};

struct SettingsPut {
  static constexpr std::string_view type = "settings.put";
  Settings settings;
  ASTERISM_STORED(settings)
};

struct SeatPut {
  static constexpr std::string_view type = "seat.put";
  Seat seat;
  ASTERISM_STORED(seat)
};

struct SeatErased {
  static constexpr std::string_view type = "seat.erased";
  SeatId seat;
  ASTERISM_STORED(seat)
};

struct CharacterPut {
  static constexpr std::string_view type = "character.put";
  Character character;
  ASTERISM_STORED(character)
};

using RosterEvents = TypeList<CampaignNamed, SettingsPut, SeatPut, SeatErased, CharacterPut>;

Parts apply(Roster& roster, const CampaignNamed& event);
Parts apply(Roster& roster, const SettingsPut& event);
Parts apply(Roster& roster, const SeatPut& event);
Parts apply(Roster& roster, const SeatErased& event);
Parts apply(Roster& roster, const CharacterPut& event);

}  // namespace asterism
