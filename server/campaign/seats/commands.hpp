// The people at the table.
#pragma once

#include <optional>
#include <string>

#include "campaign/state/roster.hpp"
#include "campaign/who.hpp"

namespace asterism {

class Turn;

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

/// Its characters pass to the DM.
struct RemoveSeat {
  static constexpr std::string_view type = "seat.remove";
  static constexpr Who who = Who::dm;
  SeatId seat;
  ASTERISM_SHOWN(seat)
};

/// The NPCs go with the role, and the old DM becomes a player.
struct HandOverTable {
  static constexpr std::string_view type = "seat.make_dm";
  static constexpr Who who = Who::dm;
  SeatId seat;
  ASTERISM_SHOWN(seat)
};

using SeatCommands = TypeList<RenameCampaign, RenameSeat, RemoveSeat, HandOverTable>;

void decide(Turn& turn, const RenameCampaign& command);
void decide(Turn& turn, const RenameSeat& command);
void decide(Turn& turn, const RemoveSeat& command);
void decide(Turn& turn, const HandOverTable& command);

/// Names a new campaign, and seats its DM: the seat whose turn it is.
void open_table(Turn& turn, const std::string& name);
/// Adds the seat whose turn it is.
void take_seat(Turn& turn);

}  // namespace asterism
