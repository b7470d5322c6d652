// The backups that the server makes by itself. Each is also a check of every campaign; with --daily-backups
// 0, that check is all there is.
#pragma once

#include <functional>

#include "host/live/services.hpp"

namespace asterism::host {

/// Now, whenever play goes quiet, and each new day.
void back_up_from_now_on(Services& services);

/// Calls `done` after a backup that begins no sooner than now. `Services::health` says how it went.
void back_up_now(Services& services, std::function<void()> done);

/// Likewise, unless the last backup holds everything.
void back_up_before_stopping(Services& services, std::function<void()> done);

}  // namespace asterism::host
