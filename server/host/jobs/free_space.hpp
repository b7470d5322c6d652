// Making room in a campaign, by building it again without words that it can spare. Both block: use a worker.
#pragma once

#include <string>
#include <vector>

#include "archive/pruning.hpp"
#include "host/live/services.hpp"

namespace asterism::host {

archive::Pruning survey_space(Services& services, storage::CampaignRow campaign);

/// The campaign must not be live. If this fails, it is as it was.
void free_space(Services& services, const std::string& campaign, const std::vector<SeatId>& erased);

}  // namespace asterism::host
