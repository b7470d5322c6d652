#include "table/seats/claims.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "base/invariant.hpp"
#include "table/core/decision.hpp"

namespace asterism {
namespace {

const SeatClaim& waiting_claim(const Decision& decision, const ClaimId& id) {
  const SeatClaim* claim = find_by_id(decision.before().get<SeatClaims>(), id);
  require(claim != nullptr, Code::not_found, "That request has run out, or was answered already.");
  return *claim;
}

std::string unused_code(const SeatClaims& claims, Chance& chance) {
  for (;;) {
    std::string code = text(chance.between(1000, 9999));
    if (find_where(claims, [&](const SeatClaim& claim) { return claim.code == code; }) == nullptr)
      return code;
  }
}

}  // namespace

void ClaimOpened::apply_to(SeatClaims& claims) const {
  claims.push_back(claim);
}

void ClaimClosed::apply_to(SeatClaims& claims) const {
  erase_by_id(claims, claim);
}

void check_claims(const SeatClaims& claims, const Roster& roster) {
  ensure(claims.size() <= limits::claims && ids_are_unique(claims), "The claims to seats are impossible.");
  for (const SeatClaim& claim : claims) {
    const Seat* seat = find_by_id(roster.seats, claim.seat);
    ensure(seat != nullptr && seat->role != Role::dm, "A seat is claimed that cannot be.");
  }
}

void open_claim(Decision& decision, Time now) {
  constexpr Time minute = 60'000;
  const Seat& seat = decision.seat();
  const auto& claims = decision.before().get<SeatClaims>();
  require(!decision.is_dm(), Code::forbidden,
          "The DM's seat cannot be claimed. Ask the server's host for a new link.");
  const auto rivals = static_cast<std::size_t>(std::count_if(
      claims.begin(), claims.end(), [&](const SeatClaim& claim) { return claim.seat == seat.id; }));
  require(rivals < limits::claims_to_seat, Code::limit_reached, "A seat may have ", limits::claims_to_seat,
          " requests waiting. Ask the DM to answer them.");
  require(claims.size() < limits::claims, Code::limit_reached, "A table may have ", limits::claims,
          " requests waiting. Ask the DM to answer them.");
  decision.record(ClaimOpened{{{decision.chance().token()},
                               seat.id,
                               unused_code(claims, decision.chance()),
                               now + limits::claim_minutes * minute}});
  decision.announce(dm_alone(), text("Someone asks for ", seat.name, "'s seat."), SeatClaimed{seat.id});
}

void decide(Decision& decision, const AdmitClaim& command) {
  const SeatClaim& claim = waiting_claim(decision, command.claim);
  decision.record(ClaimClosed{claim.id, true});
  decision.announce(everyone(), text(decision.roster().seat(claim.seat).name, " is back in their seat."),
                    SeatAdmitted{claim.seat});
}

void decide(Decision& decision, const RefuseClaim& command) {
  decision.record(ClaimClosed{waiting_claim(decision, command.claim).id});
}

void close_expired_claims(Decision& decision, Time now) {
  for (const SeatClaim& claim : decision.before().get<SeatClaims>()) {
    if (claim.expires <= now) decision.record(ClaimClosed{claim.id});
  }
}

void close_claims_to(Decision& decision, const SeatId& seat) {
  for (const SeatClaim& claim : decision.before().get<SeatClaims>()) {
    if (claim.seat == seat) decision.record(ClaimClosed{claim.id});
  }
}

}  // namespace asterism
