// What comes before a handler: find the route, check who is asking, and read the body.
#pragma once

#include "host/routes/request_context.hpp"

namespace asterism::host {

void dispatch(RequestContext& context);

}  // namespace asterism::host
