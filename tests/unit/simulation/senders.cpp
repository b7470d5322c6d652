#include "simulation/senders.hpp"

#include "simulation/each.hpp"

namespace asterism {
namespace {

std::optional<CharacterId> actor_of(const Command& command, const State& state) {
  if (const auto named = all<CharacterId>(command); !named.empty()) return named.front();
  if (const auto casts = all<CastId>(command); !casts.empty()) {
    if (const Cast* cast = find_by_id(state.play.casts, casts.front())) return cast->character;
    return find_by_id(state.play.resolutions, casts.front())->caster.character;
  }
  if (const auto trades = all<TradeId>(command); !trades.empty())
    return find_by_id(state.play.trades, trades.front())->to;
  if (const auto fighter = fighter_acting_in(command, state)) return CharacterId{fighter->value};
  const auto drawer_of = [&](const auto& one) -> std::optional<CharacterId> {
    if constexpr (requires { one.trial, one.side; })
      return find_by_id(state.play.tests.trials, one.trial)->sides.at(one.side).terms.character;
    return std::nullopt;
  };
  return visit(drawer_of, command);
}

bool is_senders(const CharacterId& character, const Move& move, const State& state) {
  return state.roster.character(character).seat == move.seat || stands_in(move.seat, character, state);
}

}  // namespace

bool stands_in(const SeatId& seat, const CharacterId& character, const State& state) {
  const SeatId* stand_in = find_in(state.roster.stand_ins, state.roster.character(character).seat);
  return stand_in != nullptr && *stand_in == seat;
}

bool Sender::allows(const Move& move, const State& state) const {
  const bool has_role = least_role == Role::spectator || state.roster.seat(move.seat).role == least_role;
  return has_role && (has_standing == nullptr || has_standing(move, state));
}

bool senders::owns_the_actor(const Move& move, const State& state) {
  const std::optional<CharacterId> actor = actor_of(move.command, state);
  return actor && is_senders(*actor, move, state);
}

bool senders::owns_the_actor_outright(const Move& move, const State& state) {
  return state.roster.character(actor_of(move.command, state).value()).seat == move.seat;
}

bool senders::is_the_absent_seat(const Move& move, const State& /*state*/) {
  return get<SetStandIn>(move.command).seat == move.seat;
}

bool senders::owns_the_actor_if_any(const Move& move, const State& state) {
  return !actor_of(move.command, state) || owns_the_actor(move, state);
}

bool senders::owns_a_side_of_the_trade(const Move& move, const State& state) {
  const Trade& trade = *find_by_id(state.play.trades, all<TradeId>(move.command).at(0));
  return is_senders(trade.from, move, state) || is_senders(trade.to, move, state);
}

bool senders::names_no_other_seat(const Move& move, const State& /*state*/) {
  const std::vector<SeatId> named = all<SeatId>(move.command);
  return std::all_of(named.begin(), named.end(), [&](const SeatId& seat) { return seat == move.seat; });
}

}  // namespace asterism
