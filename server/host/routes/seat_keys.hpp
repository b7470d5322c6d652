// Giving a seat a key.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "host/live/live_campaign.hpp"

namespace asterism::host {

enum class OldKeys : std::uint8_t { kept, revoked };

/// A step of a task among the campaign's changes. Sockets that were opened by a revoked key close.
void commit_key(LiveCampaign& campaign, const SeatId& seat, const std::string& key, OldKeys old_keys,
                std::function<void()> then);

}  // namespace asterism::host
