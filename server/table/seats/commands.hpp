// The people at the table.
#pragma once

#include <optional>
#include <string>

#include "table/core/game.hpp"
#include "table/core/roster.hpp"

namespace asterism {

struct RenameCampaign {
  static constexpr std::string_view type = "campaign.rename";
  static constexpr Who who = Who::dm;
  std::string name;
  ASTERISM_SHOWN(name)
};

struct RenameSeat {
  static constexpr std::string_view type = "seat.rename";
  static constexpr Who who = Who::anyone;
  std::optional<SeatId> seat;  ///< the DM may name another
  std::string name;
  ASTERISM_SHOWN(seat, name)
};

/// Its characters pass to the DM, and their cards go back into the pile.
struct RemoveSeat {
  static constexpr std::string_view type = "seat.remove";
  static constexpr Who who = Who::dm;
  SeatId seat;
  ASTERISM_SHOWN(seat)
};

/// The NPCs go with the role. The old DM becomes a player, and keeps any character played before being the
/// DM.
struct HandOverTable {
  static constexpr std::string_view type = "seat.make_dm";
  static constexpr Who who = Who::dm;
  SeatId seat;
  ASTERISM_SHOWN(seat)
};

using SeatCommands = TypeList<RenameCampaign, RenameSeat, RemoveSeat, HandOverTable>;

void decide(Decision& decision, const RenameCampaign& command);
void decide(Decision& decision, const RenameSeat& command);
void decide(Decision& decision, const RemoveSeat& command);
void decide(Decision& decision, const HandOverTable& command);

/// Names a new campaign, and seats its DM: the seat that decides.
void open_table(Decision& decision, const std::string& name);
/// Adds the seat that decides.
void take_seat(Decision& decision);

// What the table is told of its people.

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
