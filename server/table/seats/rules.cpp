#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "table/core/allegiance.hpp"
#include "table/core/decision.hpp"
#include "table/core/names.hpp"
#include "table/core/settings.hpp"
#include "table/evenings/state.hpp"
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
  if (seat.role != Role::dm) require_honest_name(seat.name);
  return seat;
}

std::string checked_title(const std::string& name) {
  return checked_name(name, "A campaign's name");
}

/// Gives the heir the NPCs, and names those that the players know of.
std::vector<std::string> pass_npcs(Decision& decision, const SeatId& heir) {
  const StateReader& before = decision.before();
  std::vector<std::string> names;
  std::vector<CharacterId> heirs_own;
  for (const Character& character : before.roster().characters) {
    if (character.seat == heir) heirs_own.push_back(character.id);
    const bool in_play = before.is_in_play(character.id);
    const bool hidden = in_play && before.is_hidden(character.id);
    const bool is_npc = hidden || (in_play && is_enemy(before, character.id)) ||
                        !contains(before.roster().dms_own, character.id);
    if (character.seat != decision.seat().id || !is_npc) continue;
    Character npc = character;
    npc.seat = heir;
    decision.record(CharacterPut{npc});
    if (in_play && !hidden) names.push_back(character.name());
  }
  decision.record(DmsOwnPut{heirs_own});
  return names;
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
  require(decision.seat().role == Role::spectator ||
              decision.get<TableSettings>().newcomers == Newcomers::welcome,
          Code::forbidden, "The DM has closed this table to new players. Ask them to open it.");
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
  if (seat.name == before.name) return;
  count_rename(decision, seat.id);
  decision.record(SeatPut{seat});
  decision.announce(everyone(), text(before.name, " now goes by “", seat.name, "”."), SeatChanged{seat.id});
}

void decide(Decision& decision, const RemoveSeat& command) {
  const Seat& seat = decision.before().roster().seat(command.seat);
  require(seat.role != Role::dm, Code::illegal_move,
          "The table needs its DM. Hand the role to someone else first.");
  for (const Character& character : decision.before().roster().characters) {
    if (character.seat != seat.id) continue;
    // First, since what this does can be undone, and a step goes by its first announcement.
    if (decision.is_in_play(character.id)) decision.on_abandoned(character);
    decision.record(CharacterPut{character.passed_to(decision.seat().id)});
  }
  close_claims_to(decision, seat.id);
  decision.record(SeatErased{seat.id});
  if (decision.get<Bookmarks>().contains(seat.id)) decision.record(BookmarkPut{seat.id});
  decision.announce(everyone(), text(seat.name, " leaves the table."), SeatRemoved{seat.id});
}

void decide(Decision& decision, const HandOverTable& command) {
  const Seat& heir = decision.before().roster().seat(command.seat);
  require(heir.role != Role::dm, Code::illegal_move, "You are the DM already.");
  close_claims_to(decision, heir.id);
  const std::vector<std::string> npcs = pass_npcs(decision, heir.id);
  const Seat& former = decision.seat();
  const std::string name =
      passes_for_the_dm(former.name) ? renamed(decision, former, "New player").name : former.name;
  decision.record(SeatPut{{former.id, name, Role::player}});
  decision.record(SeatPut{{heir.id, heir.name, Role::dm}});
  decision.announce(
      everyone(),
      text(heir.name, " is now the DM", npcs.empty() ? "" : ", and takes over ", listed(npcs), "."),
      SeatChanged{heir.id});
  if (name != former.name)
    decision.announce(everyone(), text("The former DM now goes by “", name, "”."), SeatChanged{former.id});
}

}  // namespace asterism
