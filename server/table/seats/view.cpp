#include "table/seats/view.hpp"

#include "table/core/viewer.hpp"

namespace asterism {

CampaignView campaign_view(const Viewer& viewer) {
  return {viewer.state().roster().name};
}

std::vector<Seat> seats_view(const Viewer& viewer) {
  return viewer.state().roster().seats;
}

std::vector<WaitingClaim> claims_view(const Viewer& viewer) {
  std::vector<WaitingClaim> shown;
  if (!viewer.is_dm()) return shown;
  for (const SeatClaim& claim : viewer.state().get<SeatClaims>())
    shown.push_back({claim.id, claim.seat, claim.code});
  return shown;
}

}  // namespace asterism
