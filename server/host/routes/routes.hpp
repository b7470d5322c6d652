// Every HTTP route, with who may use it and what body it takes. The router enforces both before a handler
// runs.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "base/reflect.hpp"
#include "host/common/limits.hpp"

namespace asterism::host {

class RequestContext;

/// `creator` is the host, or anyone under --open. From `visitor` on, the campaign is loaded into
/// `RequestContext::campaign`; a visitor's handler checks an invite or a key for itself.
ASTERISM_ENUM(Access, anyone, host, creator, visitor, seat, dm)

struct BodyLimit {
  std::size_t bytes = limits::message;
  std::string_view what = "A request";  ///< opens the refusal
  bool on_disk = false;                 ///< in `RequestContext::upload`, not `Request::body`
};

struct Route {
  std::string_view method;
  std::string_view pattern;
  Access access;
  /// Answers through the context, now or later, or throws a refusal.
  void (*handle)(RequestContext&);
  BodyLimit body{};
};

using Routes = std::vector<Route>;

const Routes& all_routes();

// Each is in the file of that name.
Routes server_routes();
Routes host_routes();
Routes campaign_routes();
Routes seat_routes();
Routes session_routes();
Routes art_routes();
Routes discord_routes();
Routes spreadsheet_routes();
Routes storage_routes();
Routes test_deck_routes();

}  // namespace asterism::host
