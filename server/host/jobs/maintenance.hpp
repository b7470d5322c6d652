// What the server does for itself, on a bulk worker.
#pragma once

#include "host/live/services.hpp"

namespace asterism::host {

/// Clears away imports and deletions that a crash cut short, and makes backups from now on.
void start_maintenance(Services& services);

/// Blocks while it deletes a hidden campaign, a little at a time. What a failure leaves, the next start
/// clears.
void purge(Services& services, storage::CampaignRow campaign);

}  // namespace asterism::host
