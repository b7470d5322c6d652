#include <utility>

#include "campaign/campaign.hpp"
#include "campaign/sight/viewer.hpp"
#include "campaign/spellbook/hooks.hpp"
#include "campaign/turn.hpp"

namespace asterism {

Entry found_campaign(const std::string& name, const std::string& dm_name, const Patch<Settings>& settings,
                     Moment moment) {
  const State nothing;
  const Seat dm{{moment.chance.token()}, dm_name, Role::dm};
  Turn turn(nothing, dm, moment.chance);
  open_table(turn, name);
  choose_first_settings(turn, settings);
  make_spell_list(turn);
  Entry entry = std::move(turn).finish(moment.now);
  entry.undoable = false;
  return entry;
}

Entry admit_seat(const State& state, const std::string& name, Role role, Moment moment) {
  const Seat newcomer{{moment.chance.token()}, name, role};
  Turn turn(state, newcomer, moment.chance);
  take_seat(turn);
  return std::move(turn).finish(moment.now);
}

Entry decide(const State& state, const SeatId& seat, const Command& command, Moment moment) {
  Turn turn(state, state.roster.seat(seat), moment.chance);
  std::visit(
      [&](const auto& request) {
        require_role(turn.seat(), request.who);
        decide(turn, request);
      },
      command);
  return std::move(turn).finish(moment.now);
}

bool is_slow(const Command& command) {
  return std::visit(
      [](const auto& request) {
        return requires {
          request.slow;
        };
      },
      command);
}

}  // namespace asterism
