// Answering from a campaign's state without holding up its changes.
#pragma once

#include <functional>

#include "campaign/records.hpp"
#include "host/routes/request_context.hpp"

namespace asterism::host {

/// Waits for the seat's turn with the workers. `prepare` then runs on the loop, and gives what a worker runs.
void answer_in_turn(RequestContext& context, std::function<std::function<Response()>()> prepare);

/// Answers with what `work` returns. It waits among the campaign's reads, and runs on a worker with a copy of
/// the state.
void answer_from_state(RequestContext& context, std::function<Response(const State&, const Records&)> work);

}  // namespace asterism::host
