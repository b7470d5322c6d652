// Bringing a campaign into being, new or from an export, and sending one out. All of it blocks: use a worker.
#pragma once

#include <cstdint>
#include <cstdio>

#include "host/table.hpp"
#include "protocol/http.hpp"

namespace asterism::host {

struct Founded {
  CampaignMade made;
  Setting setting;
};

Founded found(Services& services, const NewCampaign& asked);

/// The file is untrusted. The campaign stays hidden until all of it is checked and saved.
Founded import_campaign(Services& services, std::FILE& file);

/// The first `entries` of a campaign's log, and its art.
SharedFile export_campaign(Services& services, storage::CampaignRow campaign, std::int64_t entries);

}  // namespace asterism::host
