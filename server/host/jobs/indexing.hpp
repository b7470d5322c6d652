// Keeps each campaign's search index close behind its log. This happens in the background, so that no command
// waits for it; a search reads whatever the index lacks.
#pragma once

#include <memory>

#include "host/live/live_campaign.hpp"

namespace asterism::host {

/// For a campaign that someone is reading, and so may search.
void index_if_behind(Services& services, const std::shared_ptr<LiveCampaign>& campaign);
/// For any other.
void index_if_far_behind(Services& services, const std::shared_ptr<LiveCampaign>& campaign);

}  // namespace asterism::host
