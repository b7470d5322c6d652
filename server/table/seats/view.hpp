// What a seat sees of the campaign and its people.
#pragma once

#include <string>
#include <vector>

#include "table/core/game.hpp"
#include "table/core/roster.hpp"
#include "table/seats/claims.hpp"

namespace asterism {

struct CampaignView {
  std::string name;
  ASTERISM_SHOWN(name)
};

struct WaitingClaim {
  ClaimId id;
  SeatId seat;
  std::string code;
  ASTERISM_SHOWN(id, seat, code)
};

CampaignView campaign_view(const Viewer& viewer);
std::vector<Seat> seats_view(const Viewer& viewer);
/// Empty for all but the DM.
std::vector<WaitingClaim> claims_view(const Viewer& viewer);

struct SeatSections {
  Section<campaign_view> campaign;
  Section<seats_view> seats;
  Section<claims_view> claims;
  ASTERISM_SHOWN(campaign, seats, claims)
};

}  // namespace asterism
