// The JSON bodies by which the DM's page learns where to post in Discord, and what.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "campaign/view_news.hpp"

namespace asterism {

ASTERISM_ENUM(PostKind, spells, tests, rolls, rests, turns)

/// The parts of a webhook's address. Its host is not among them, so it can be no one's but Discord's.
struct DiscordLink {
  std::string webhook;
  std::string token;
  std::optional<std::string> thread;
  std::vector<PostKind> posts;
  ASTERISM_SHOWN(webhook, token, thread, posts)
};

struct DiscordStatus {
  std::optional<DiscordLink> link;
  Time now = 0;  ///< by the clock that stamps events
  ASTERISM_SHOWN(link, now)
};

struct DiscordNews {
  std::optional<DiscordLink> link;
  std::vector<GameEvent> events;  ///< as a spectator is told them, oldest first
  ASTERISM_SHOWN(link, events)
};

using DiscordBody = std::variant<DiscordLink, DiscordStatus, DiscordNews>;

}  // namespace asterism
