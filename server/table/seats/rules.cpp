#include "base/limits.hpp"
#include "base/names.hpp"
#include "table/core/decision.hpp"
#include "table/seats/claims.hpp"
#include "table/seats/commands.hpp"

namespace asterism {
namespace {

Seat renamed(const Decision& decision, Seat seat, const std::string& name) {
  std::vector<std::string> others;
  for (const Seat& other : decision.before().roster().seats) {
    if (other.id != seat.id) others.push_back(other.name);
  }
  seat.name = distinct_name(checked_name(name, "A name"), others);
  return seat;
}

std::string checked_title(const std::string& name) {
  return checked_name(name, "A campaign's name");
}

void pass_characters(Decision& decision, const SeatId& from, const SeatId& to) {
  for (const Character& character : decision.before().roster().characters) {
    if (character.seat == from) decision.record(CharacterPut{{character.id, to, character.sheet}});
  }
}

}  // namespace

void open_table(Decision& decision, const std::string& name) {
  const std::string title = checked_title(name);
  decision.record(CampaignNamed{title});
  decision.record(SeatPut{renamed(decision, decision.seat(), decision.seat().name)});
  decision.announce(everyone(), text("The table is set for ", title, "."), CampaignTitled{title});
}

void take_seat(Decision& decision) {
  require(!decision.is_dm(), Code::forbidden, "This table already has a DM.");
  require(decision.roster().seats.size() < limits::seats, Code::limit_reached, "This table is full: it has ",
          limits::seats, " seats. The DM can remove one.");
  const Seat seat = renamed(decision, decision.seat(), decision.seat().name);
  decision.record(SeatPut{seat});
  decision.announce(everyone(),
                    text(seat.name, seat.role == Role::player ? " takes a seat." : " comes to watch."),
                    SeatJoined{seat.id});
}

void decide(Decision& decision, const RenameCampaign& command) {
  const std::string title = checked_title(command.name);
  decision.record(CampaignNamed{title});
  decision.announce(everyone(), text("The campaign is now called ", title, "."), CampaignTitled{title});
}

void decide(Decision& decision, const RenameSeat& command) {
  const Seat& before = decision.before().roster().seat(command.seat.value_or(decision.seat().id));
  require(decision.is_dm() || before.id == decision.seat().id, Code::forbidden,
          "Only the DM can rename someone else.");
  const Seat seat = renamed(decision, before, command.name);
  decision.record(SeatPut{seat});
  decision.announce(everyone(), text(before.name, " now goes by ", seat.name, "."), SeatChanged{seat.id});
}

void decide(Decision& decision, const RemoveSeat& command) {
  const Seat& seat = decision.before().roster().seat(command.seat);
  require(seat.role != Role::dm, Code::illegal_move,
          "The table needs its DM. Hand the role to someone else first.");
  pass_characters(decision, seat.id, decision.seat().id);
  close_claims_to(decision, seat.id);
  decision.record(SeatErased{seat.id});
  decision.announce(everyone(), text(seat.name, " leaves the table."), SeatRemoved{seat.id});
}

void decide(Decision& decision, const HandOverTable& command) {
  const Seat& heir = decision.before().roster().seat(command.seat);
  require(heir.role != Role::dm, Code::illegal_move, "You are the DM already.");
  pass_characters(decision, decision.seat().id, heir.id);
  close_claims_to(decision, heir.id);
  decision.record(SeatPut{{decision.seat().id, decision.seat().name, Role::player}});
  decision.record(SeatPut{{heir.id, heir.name, Role::dm}});
  decision.announce(everyone(), text(heir.name, " is now the DM."), SeatChanged{heir.id});
}

}  // namespace asterism
