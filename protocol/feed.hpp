// What the server sends on a socket.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "base/refusal.hpp"
#include "protocol/bulletin.hpp"

namespace asterism {

/// Keeps one socket's view current. It remembers a hash of each section as last sent, and sends a section
/// again only if it differs, so that nothing arrives when all that changed is hidden.
class Feed {
 public:
  std::string welcome(const Viewer& viewer);

  /// Call it for every entry after the welcome, once that entry is applied. The socket that sent the command
  /// gives `re`, and always gets a frame; any other gets an empty string if there is nothing in it for them.
  std::string update(const Viewer& viewer, Bulletin& bulletin, std::optional<std::string_view> re);

  /// Answers a command that was applied before, as `first`.
  std::string duplicate(const Viewer& viewer, const Entry& first, std::string_view re);

 private:
  std::string end_with_whole_view(json::Output& frame, const Viewer& viewer);
  /// Ends the frame with what has changed in the view, and says whether anything has.
  bool end_with(json::Output& frame, std::initializer_list<const Sections*> view);

  SectionsSent sent_;
};

std::string encode_error(const std::optional<std::string>& re, const Refusal& refusal);

}  // namespace asterism
