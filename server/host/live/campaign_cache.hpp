// The campaigns in memory. One is loaded when first asked for, and leaves when nobody has used it for a
// while.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "host/live/live_campaign.hpp"

namespace asterism::host {

class CampaignCache {
 public:
  explicit CampaignCache(Services& services) : services_(services) {}

  struct Waiter {
    std::function<void(const std::shared_ptr<LiveCampaign>&)> found;
    /// `not_found`, `internal` for a campaign that cannot be read, or `storage_failed` while it is stopped.
    std::function<void(const Refusal&)> refused;
  };
  /// Calls one of the two, at once or later.
  void open(const std::string& id, Waiter waiter);

  /// For a campaign that has just been made, and so need not be read back.
  void adopt(LoadedCampaign loaded);
  void evict_idle();
  void for_each(const std::function<void(const std::shared_ptr<LiveCampaign>&)>& visit) const;
  void disconnect_all_from(Entrance entrance);

  /// Lately, and by this server. Of any other campaign that it lacks, it knows nothing.
  bool has_deleted(const std::string& id) const { return contains(deleted_, id); }
  void note_deletion(const std::string& id);

  /// Closes a campaign, calls `then` once it has left memory, and keeps it from loading until `resume`.
  void suspend(const std::string& id, std::function<void()> then);
  void resume(const std::string& id) { suspended_.erase(id); }

  /// Lets each campaign finish the change that it is making, then closes it.
  void stop();
  bool any_busy() const;

 private:
  void close_then(const std::string& id, std::function<void()> then);
  void finish_loading(const std::string& id, std::future<LoadedCampaign> result);

  Services& services_;
  std::unordered_map<std::string, std::shared_ptr<LiveCampaign>> live_;
  std::unordered_map<std::string, std::vector<Waiter>> loading_;
  std::set<std::string> suspended_;
  std::deque<std::string> deleted_;
  bool stopping_ = false;
};

}  // namespace asterism::host
