// Someone with an invite says that a seat is theirs, as from a new phone, and waits for the DM's word.
// The key that waits with them is the host's business, and is never in the log.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "table/core/documents.hpp"
#include "table/core/game.hpp"
#include "table/core/roster.hpp"

namespace asterism {

namespace limits {
inline constexpr std::size_t claims = 30;
inline constexpr std::size_t claims_to_seat = 5;
inline constexpr int claim_minutes = 10;
}  // namespace limits

using ClaimId = Id<struct ClaimTag>;

struct SeatClaim {
  ClaimId id;
  SeatId seat;
  std::string code;  ///< both sides see it, so the DM can ask a friend which claim is theirs
  Time expires = 0;
  ASTERISM_STORED(id, seat, code, expires)
};

/// Oldest first.
using SeatClaims = std::vector<SeatClaim>;

struct SeatMemory {
  SeatClaims claims;
  ASTERISM_STORED(claims)
};

struct ClaimOpened {
  static constexpr std::string_view type = "claim.opened";
  SeatClaim claim;
  ASTERISM_STORED(claim)

  void apply_to(SeatClaims& claims) const;
};

struct ClaimClosed {
  static constexpr std::string_view type = "claim.closed";
  ClaimId claim;
  bool admitted = false;
  ASTERISM_STORED(claim, admitted)

  void apply_to(SeatClaims& claims) const;
};

using ClaimEvents = TypeList<ClaimOpened, ClaimClosed>;

void check_claims(const SeatClaims& claims, const Roster& roster);

/// The claim's key now opens the seat. Its other keys go on working.
struct AdmitClaim {
  static constexpr std::string_view type = "seat.admit";
  static constexpr Who who = Who::dm;
  ClaimId claim;
  ASTERISM_SHOWN(claim)
};

struct RefuseClaim {
  static constexpr std::string_view type = "seat.refuse";
  static constexpr Who who = Who::dm;
  ClaimId claim;
  ASTERISM_SHOWN(claim)
};

using ClaimCommands = TypeList<AdmitClaim, RefuseClaim>;

void decide(Decision& decision, const AdmitClaim& command);
void decide(Decision& decision, const RefuseClaim& command);

/// Claims the seat that decides.
void open_claim(Decision& decision, Time now);
void close_expired_claims(Decision& decision, Time now);
/// For a seat that is removed, or becomes the DM's.
void close_claims_to(Decision& decision, const SeatId& seat);

struct SeatClaimed {
  static constexpr std::string_view type = "seat.claimed";
  static constexpr Topic topic = Topic::table;
  SeatId seat;
  ASTERISM_SHOWN(seat)
};

struct SeatAdmitted {
  static constexpr std::string_view type = "seat.admitted";
  static constexpr Topic topic = Topic::table;
  SeatId seat;
  ASTERISM_SHOWN(seat)
};

using ClaimNews = TypeList<SeatClaimed, SeatAdmitted>;

}  // namespace asterism
