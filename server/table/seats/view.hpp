// What a seat sees of the campaign and its people.
#pragma once

#include <string>
#include <vector>

#include "table/core/game.hpp"
#include "table/core/roster.hpp"

namespace asterism {

struct CampaignView {
  std::string name;
  ASTERISM_SHOWN(name)
};

CampaignView campaign_view(const Viewer& viewer);
std::vector<Seat> seats_view(const Viewer& viewer);

struct SeatSections {
  Section<campaign_view> campaign;
  Section<seats_view> seats;
  ASTERISM_SHOWN(campaign, seats)
};

}  // namespace asterism
