// The public news that waits for one of the DM's pages to post it in Discord. Each line is handed out once,
// which is all that keeps two pages from posting it twice.
#pragma once

#include <string>
#include <vector>

#include "campaign/state.hpp"
#include "campaign/view_news.hpp"

namespace asterism::host {

class DiscordOutbox {
 public:
  explicit DiscordOutbox(std::string link) : link_(std::move(link)) {}

  /// A `DiscordLink` as it is stored, or empty.
  const std::string& link() const { return link_; }
  void set_link(std::string link);

  /// Keeps what a spectator is told of the entry, if there is a link.
  void hear(const State& state, const LogEntry& entry);
  /// Empties it, and gives what is still fresh.
  std::vector<GameEvent> take(Time now);

 private:
  std::string link_;
  std::vector<GameEvent> waiting_;
};

}  // namespace asterism::host
