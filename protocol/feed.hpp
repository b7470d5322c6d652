// What the server sends on a socket.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.hpp"
#include "campaign/state/parts.hpp"

namespace asterism {

struct Entry;
class Viewer;

/// Keeps one socket's view current. It remembers a hash of each section as last sent, and sends a section
/// again only if it differs, so that nothing arrives when all that changed is hidden.
class Feed {
 public:
  std::string welcome(const Viewer& viewer);

  /// Call it for every entry after the welcome, once that entry is applied. The socket that sent the command
  /// gives `re`, and always gets a frame; any other gets an empty string if there is nothing in it for them.
  std::string update(const Viewer& viewer, const Entry& entry, Parts touched,
                     std::optional<std::string_view> re);

  /// Answers a command that was applied before, as `first`.
  std::string duplicate(const Viewer& viewer, const Entry& first, std::string_view re);

 private:
  /// Ends the frame with the view, and says whether any section is in it.
  bool write_view(std::string& frame, const Viewer& viewer, Parts touched);

  std::vector<std::size_t> sent_;
};

std::string encode_error(const std::optional<std::string>& re, const Refusal& refusal);

}  // namespace asterism
