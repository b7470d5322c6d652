#include "table/seats/view.hpp"

#include "table/core/viewer.hpp"

namespace asterism {

CampaignView campaign_view(const Viewer& viewer) {
  return {viewer.state().roster().name};
}

std::vector<Seat> seats_view(const Viewer& viewer) {
  return viewer.state().roster().seats;
}

}  // namespace asterism
