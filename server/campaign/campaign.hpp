// The rules' front door. Deciding is pure and changes nothing: it gives an entry for the log, or throws a
// `Refusal`. Once the entry is on disk, `apply` makes it so.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "campaign/command.hpp"
#include "campaign/log_entry.hpp"
#include "campaign/state.hpp"
#include "cards/chance.hpp"

namespace asterism {

/// All that the rules know of the world outside.
struct Moment {
  Time now;
  Chance& chance;
};

/// A rule made an entry that cannot be applied, or that breaks an invariant. Its words hold no secret.
struct FaultyRule : std::logic_error {
  using std::logic_error::logic_error;
};

/// The first entry of a campaign, to be applied to an empty state. Its `seat` is the DM's. It is slow.
LogEntry found_campaign(const std::string& name, const std::string& dm_name, const Patch<Settings>& settings,
                        Moment moment);

/// Someone has followed an invite, as a player or a spectator. The entry's `seat` is the new one.
LogEntry admit_seat(const State& state, const std::string& name, Role role, Moment moment);

/// Someone with an invite to that role says that the seat is theirs. Its one event is `ClaimOpened`.
LogEntry claim_seat(const State& state, const SeatId& seat, Role invited_as, Moment moment);
/// Nothing, unless some claim's time is up.
std::optional<LogEntry> expire_claims(const State& state, Moment moment);

LogEntry decide(const State& state, const SeatId& seat, const Command& command, Moment moment);

/// Whether deciding it could keep other tables waiting.
bool is_slow(const Command& command);

/// An entry that `decide` made for this state always applies. Any other may be refused as `damaged`, and
/// then leaves the state half changed.
PartSet apply(State& state, const LogEntry& entry);

}  // namespace asterism
