#include "base/limits.hpp"
#include "campaign/seats/commands.hpp"
#include "campaign/turn.hpp"

namespace asterism {
namespace {

Seat renamed(Seat seat, const std::string& name) {
  seat.name = checked_line(name, "A name", limits::name);
  return seat;
}

std::string checked_title(const std::string& name) {
  return checked_line(name, "A campaign's name", limits::name);
}

void pass_characters(Turn& turn, const SeatId& from, const SeatId& to) {
  for (const Character& character : turn.state().roster.characters) {
    if (character.seat == from) turn.record(CharacterPut{{character.id, to, character.sheet}});
  }
}

}  // namespace

void open_table(Turn& turn, const std::string& name) {
  const std::string title = checked_title(name);
  turn.record(CampaignNamed{title});
  turn.record(SeatPut{renamed(turn.seat(), turn.seat().name)});
  turn.announce(everyone(), text("The table is set for ", title, "."), CampaignTitled{title});
}

void take_seat(Turn& turn) {
  require(!turn.is_dm(), Code::forbidden, "This table already has a DM.");
  require(turn.roster().seats.size() < limits::seats, Code::limit_reached, "This table is full: it has ",
          limits::seats, " seats. The DM can remove one.");
  const Seat seat = renamed(turn.seat(), turn.seat().name);
  turn.record(SeatPut{seat});
  turn.announce(everyone(),
                text(seat.name, seat.role == Role::player ? " takes a seat." : " comes to watch."),
                SeatJoined{seat.id});
}

void decide(Turn& turn, const RenameCampaign& command) {
  const std::string title = checked_title(command.name);
  turn.record(CampaignNamed{title});
  turn.announce(everyone(), text("The campaign is now called ", title, "."), CampaignTitled{title});
}

void decide(Turn& turn, const RenameSeat& command) {
  const Seat& before = turn.state().roster.seat(command.seat.value_or(turn.seat().id));
  require(turn.is_dm() || before.id == turn.seat().id, Code::forbidden,
          "Only the DM can rename someone else.");
  const Seat seat = renamed(before, command.name);
  turn.record(SeatPut{seat});
  turn.announce(everyone(), text(before.name, " now goes by ", seat.name, "."), SeatChanged{seat.id});
}

void decide(Turn& turn, const RemoveSeat& command) {
  const Seat& seat = turn.state().roster.seat(command.seat);
  require(seat.role != Role::dm, Code::illegal_move,
          "The table needs its DM. Hand the role to someone else first.");
  pass_characters(turn, seat.id, turn.seat().id);
  turn.record(SeatErased{seat.id});
  turn.announce(everyone(), text(seat.name, " leaves the table."), SeatRemoved{seat.id});
}

void decide(Turn& turn, const HandOverTable& command) {
  const Seat& heir = turn.state().roster.seat(command.seat);
  require(heir.role != Role::dm, Code::illegal_move, "You are the DM already.");
  pass_characters(turn, turn.seat().id, heir.id);
  turn.record(SeatPut{{turn.seat().id, turn.seat().name, Role::player}});
  turn.record(SeatPut{{heir.id, heir.name, Role::dm}});
  turn.announce(everyone(), text(heir.name, " is now the DM."), SeatChanged{heir.id});
}

}  // namespace asterism
