#include "host/live/discord_outbox.hpp"

#include <chrono>
#include <iterator>
#include <utility>

namespace asterism::host {
namespace {

constexpr std::ptrdiff_t most_waiting = 100;
constexpr std::chrono::milliseconds fresh_for = std::chrono::minutes(5);

}  // namespace

void DiscordOutbox::set_link(std::string link) {
  link_ = std::move(link);
  if (link_.empty()) waiting_.clear();
}

void DiscordOutbox::hear(const State& state, const LogEntry& entry) {
  if (link_.empty()) return;
  for (GameEvent& event : news_for(Viewer::stranger(state), entry)) waiting_.push_back(std::move(event));
  if (std::ssize(waiting_) > most_waiting) waiting_.erase(waiting_.begin(), waiting_.end() - most_waiting);
}

std::vector<GameEvent> DiscordOutbox::take(Time now) {
  std::erase_if(waiting_, [&](const GameEvent& event) { return event.at < now - fresh_for.count(); });
  return std::exchange(waiting_, {});
}

}  // namespace asterism::host
