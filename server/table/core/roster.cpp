#include <algorithm>

#include "table/core/roster.hpp"

#include "base/containers.hpp"
#include "base/invariant.hpp"
#include "base/limits.hpp"
#include "base/refusal.hpp"

namespace asterism {
namespace {

void check_sheet(const CharacterSheet& sheet) {
  ensure(within(sheet.level, 1, limits::level), "A character has an impossible level.");
  for (const auto& [attribute, score] : sheet.abilities) {
    ensure(within(score, 1, limits::score), "A character has an impossible score.");
  }
  ensure(within(sheet.overrides.hand_size.value_or(0), 0, limits::hand) &&
             within(sheet.overrides.check_bonus.value_or(0), -limits::modifier, limits::modifier),
         "A character has an impossible override.");
}

void end_stand_ins_with(Roster& roster, const SeatId& seat) {
  std::erase_if(roster.stand_ins,
                [&](const auto& pair) { return pair.first == seat || pair.second == seat; });
}

}  // namespace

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

void StandInPut::apply_to(Roster& roster) const {
  roster.stand_ins.erase(absent);
  if (stand_in) roster.stand_ins[absent] = *stand_in;
}

void CampaignNamed::apply_to(Roster& roster) const {
  roster.name = name;
}

void SeatPut::apply_to(Roster& roster) const {
  put_by_id(roster.seats, seat);
  if (seat.role != Role::player) end_stand_ins_with(roster, seat.id);
}

void SeatErased::apply_to(Roster& roster) const {
  erase_by_id(roster.seats, seat);
  roster.renames.erase(seat);
  end_stand_ins_with(roster, seat);
}

void RenamesCounted::apply_to(Roster& roster) const {
  roster.renames[seat] = count;
}

void CharacterPut::apply_to(Roster& roster) const {
  put_by_id(roster.characters, character);
}

void check_roster(const Roster& roster) {
  const auto is_dm = [](const Seat& seat) { return seat.role == Role::dm; };
  ensure(std::count_if(roster.seats.begin(), roster.seats.end(), is_dm) == 1, "There is not exactly one DM.");
  ensure(roster.seats.size() <= limits::seats, "There are too many seats.");
  // Views that many seats share are built for a stranger, who has none.
  ensure(find_by_id(roster.seats, SeatId{}) == nullptr, "A seat has no id.");
  ensure(ids_are_unique(roster.seats) && ids_are_unique(roster.characters), "An id is used twice.");
  for (const Character& character : roster.characters) {
    ensure(find_by_id(roster.seats, character.seat) != nullptr, "A character belongs to nobody.");
    check_sheet(character.sheet);
  }
  for (const auto& [absent, stand_in] : roster.stand_ins) {
    for (const Seat* seat : {find_by_id(roster.seats, absent), find_by_id(roster.seats, stand_in)})
      ensure(seat != nullptr && seat->role == Role::player, "A stand-in is not between two players.");
  }
}

}  // namespace asterism
