// The campaigns in memory. One is loaded when first asked for, and leaves when nobody has used it for a
// while.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "host/table.hpp"

namespace asterism::host {

class Tables {
 public:
  explicit Tables(Services& services) : services_(services) {}

  struct Seeker {
    std::function<void(const std::shared_ptr<Table>&)> found;
    /// `not_found`, `internal` for a campaign that cannot be read, or `storage_failed` while stopping.
    std::function<void(const Refusal&)> refused;
  };
  /// Calls one of the two, at once or later.
  void open(const std::string& id, Seeker seeker);

  /// For a campaign that has just been made, and so need not be read back.
  void adopt(Setting setting);
  void evict_idle();

  /// Lets each table finish the change that it is making, then closes it.
  void stop();
  bool any_busy() const;

 private:
  void loaded(const std::string& id, std::future<Setting> result);

  Services& services_;
  std::unordered_map<std::string, std::shared_ptr<Table>> live_;
  std::unordered_map<std::string, std::vector<Seeker>> loading_;
  bool stopping_ = false;
};

}  // namespace asterism::host
