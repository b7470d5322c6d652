// Keeps a tunnel program running, with a listener of its own, and knows its address.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "host/common/options.hpp"
#include "host/sharing/watched_child.hpp"

namespace asterism::host {

class Tunnel : public std::enable_shared_from_this<Tunnel> {
 public:
  Tunnel(Loop& loop, const Options& options, TunnelService service);

  /// From then on, until it is destroyed, the program is started again whenever it fails.
  void launch();
  const TunnelStatus& status() const { return status_; }

 private:
  /// What one start of the program has told us.
  struct Run {
    std::optional<std::string> address;
    std::optional<std::chrono::steady_clock::time_point> connected_at;
    bool asked_consent = false;
    std::string last_words;
  };

  template <class Step>
  auto while_this_run(Step step);
  void hear(const std::string& line);
  void expect_connection_within(std::chrono::seconds patience);
  void fail(const std::string& what);
  void launch_after(std::chrono::seconds pause);
  void show(TunnelStatus status);

  Loop& loop_;
  const Options& options_;
  Listening listening_;
  TunnelStatus status_;
  Run run_;
  int runs_ = 0;
  int deadlines_ = 0;
  std::chrono::seconds pause_{1};
  bool avoid_udp_ = false;
  std::optional<WatchedChild> child_;
};

}  // namespace asterism::host
