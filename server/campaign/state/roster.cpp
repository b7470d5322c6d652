#include "campaign/state/roster.hpp"

#include "base/containers.hpp"
#include "base/refusal.hpp"

namespace asterism {

const Seat& Roster::dm() const {
  const Seat* found = find_where(seats, [](const Seat& seat) { return seat.role == Role::dm; });
  if (found == nullptr) refuse(Code::damaged, "The campaign has no DM.");
  return *found;
}

const Seat& Roster::seat(const SeatId& id) const {
  const Seat* found = find_by_id(seats, id);
  if (found == nullptr) refuse(Code::not_found, "That person is not at this table.");
  return *found;
}

const Character& Roster::character(const CharacterId& id) const {
  const Character* found = find_by_id(characters, id);
  if (found == nullptr) refuse(Code::not_found, "That character is not at this table.");
  return *found;
}

Parts apply(Roster& roster, const CampaignNamed& event) {
  roster.name = event.name;
  return Parts::all;
}

Parts apply(Roster& roster, const SettingsPut& event) {
  roster.settings = event.settings;
  return Parts::all;
}

Parts apply(Roster& roster, const SeatPut& event) {
  put_by_id(roster.seats, event.seat);
  return Parts::all;
}

Parts apply(Roster& roster, const SeatErased& event) {
  erase_by_id(roster.seats, event.seat);
  return Parts::all;
}

Parts apply(Roster& roster, const CharacterPut& event) {
  put_by_id(roster.characters, event.character);
  return Parts::all;
}

}  // namespace asterism
