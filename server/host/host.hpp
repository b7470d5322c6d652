// The host: live campaigns, and all that the server says over HTTP and WebSocket.
#pragma once

#include <memory>
#include <string>

#include "host/common/options.hpp"
#include "host/http/transport.hpp"
#include "storage/database/data_folder.hpp"

namespace asterism::host {

/// `folder` is locked and migrated. The loop must outlive the site.
std::unique_ptr<Site> make_site(Loop& loop, const Options& options, const storage::DataFolder& folder);

/// A line for each route: its method, its pattern, and who may use it.
std::string describe_routes();

}  // namespace asterism::host
