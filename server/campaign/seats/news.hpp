// What the table is told of its people.
#pragma once

#include <string>

#include "campaign/state/roster.hpp"
#include "campaign/topic.hpp"

namespace asterism {

struct CampaignTitled {
  static constexpr std::string_view type = "campaign.named";
  static constexpr Topic topic = Topic::table;
  std::string name;
  ASTERISM_SHOWN(name)
};

struct SeatJoined {
  static constexpr std::string_view type = "seat.joined";
  static constexpr Topic topic = Topic::table;
  SeatId seat;
  ASTERISM_SHOWN(seat)
};

struct SeatChanged {
  static constexpr std::string_view type = "seat.changed";
  static constexpr Topic topic = Topic::table;
  SeatId seat;
  ASTERISM_SHOWN(seat)
};

struct SeatRemoved {
  static constexpr std::string_view type = "seat.removed";
  static constexpr Topic topic = Topic::table;
  SeatId seat;
  ASTERISM_SHOWN(seat)
};

using SeatNews = TypeList<CampaignTitled, SeatJoined, SeatChanged, SeatRemoved>;

}  // namespace asterism
