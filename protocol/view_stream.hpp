// What the server sends on a socket.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/refusal.hpp"
#include "protocol/shared_update.hpp"

namespace asterism {

/// Keeps one socket's view current. It remembers a hash of each section as last sent, and sends a section
/// again only if it differs, so that nothing arrives when all that changed is hidden.
class ViewStream {
 public:
  std::string welcome(const Viewer& viewer);

  /// Call it for every entry after the welcome, once that entry is applied. The socket that sent the command
  /// gives `re`, and always gets a frame; any other gets none if there is nothing in it for them. The frame
  /// lasts until `shared` is next used.
  std::string_view update(const Viewer& viewer, SharedUpdate& shared, std::optional<std::string_view> re);

  /// Answers a command that was applied before, as `first`.
  std::string duplicate(const Viewer& viewer, const LogEntry& first, std::string_view re);

 private:
  std::string end_with_whole_view(json::Output& frame, const Viewer& viewer);
  void add_view(json::Output& frame, const Viewer& viewer, SectionWriter& sections, PartSet changed);

  struct SectionSent {
    std::uint64_t hash = 0;
    PartSet read = PartSet::all();
  };
  std::array<SectionSent, section_count> sent_;
};

std::string encode_error(const std::optional<std::string>& re, const Refusal& refusal);

}  // namespace asterism
