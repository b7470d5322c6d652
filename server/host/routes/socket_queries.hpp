#pragma once

#include <memory>

#include "host/live/seat_connection.hpp"

namespace asterism::host {

/// Answers a query that came on a socket just as one over HTTP, in the same line for the workers.
void answer_on_socket(CampaignCache& campaigns, const std::shared_ptr<SeatConnection>& asker, QuerySent sent);

}  // namespace asterism::host
