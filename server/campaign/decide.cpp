#include <utility>

#include "campaign/campaign.hpp"
#include "campaign/entry_writer.hpp"

namespace asterism {

LogEntry found_campaign(const std::string& name, const std::string& dm_name, const Patch<Settings>& settings,
                        Moment moment) {
  const State nothing;
  const Seat dm{{moment.chance.token()}, dm_name, Role::dm};
  EntryWriter decision(nothing, dm, moment.chance, "a new campaign");
  open_table(decision, name);
  choose_first_settings(decision, settings);
  Games::on_founding(decision);
  Games::after_command(decision);
  LogEntry entry = std::move(decision).finish(moment.now);
  entry.undoable = false;
  return entry;
}

LogEntry admit_seat(const State& state, const std::string& name, Role role, Moment moment) {
  const Seat newcomer{{moment.chance.token()}, name, role};
  EntryWriter decision(state, newcomer, moment.chance, "a new seat");
  take_seat(decision);
  return std::move(decision).finish(moment.now);
}

LogEntry claim_seat(const State& state, const SeatId& seat, Role invited_as, Moment moment) {
  EntryWriter decision(state, state.roster.seat(seat), moment.chance, "a claim");
  require(decision.is_dm() || decision.seat().role == invited_as, Code::forbidden,
          "That seat takes the table's other invite.");
  open_claim(decision, moment.now);
  return std::move(decision).finish(moment.now);
}

std::optional<LogEntry> expire_claims(const State& state, Moment moment) {
  EntryWriter decision(state, state.roster.dm(), moment.chance, "expired claims");
  close_expired_claims(decision, moment.now);
  LogEntry entry = std::move(decision).finish(moment.now);
  if (entry.events.empty()) return std::nullopt;
  return entry;
}

LogEntry decide(const State& state, const SeatId& seat, const Command& command, Moment moment) {
  const std::string_view type = visit([](const auto& request) { return request.type; }, command);
  EntryWriter decision(state, state.roster.seat(seat), moment.chance, type);
  visit(
      [&](const auto& request) {
        require_role(decision.seat(), request.who);
        decide(decision, request);
      },
      command);
  Games::after_command(decision);
  return std::move(decision).finish(moment.now);
}

bool is_slow(const Command& command) {
  return visit(
      [](const auto& request) {
        return requires {
          request.slow;
        };
      },
      command);
}

}  // namespace asterism
