// Reading a request's body, within its route's limit and the server's quotas.
#pragma once

#include <functional>

#include "host/routes/request_context.hpp"

namespace asterism::host {

/// Refuses by the length alone, before a byte is read. If the peer stalls or leaves, `then` never runs.
void read_body(RequestContext& context, std::function<void()> then);

}  // namespace asterism::host
