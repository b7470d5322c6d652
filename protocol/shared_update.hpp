// An entry as sockets are told of it. What several seats would be told alike is written only once.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "campaign/view.hpp"
#include "json/output.hpp"

namespace asterism {

struct LogEntry;

inline constexpr std::size_t section_count = View::member_names.size();

/// Writes out the sections of views of one state. Each is written once for the DM, once for each seat that
/// it singles out, and once for all the rest.
class SectionWriter {
 public:
  struct Written {
    std::size_t start = 0;
    std::size_t size = 0;
    std::uint64_t hash = 0;
    ViewSources sources;
  };

  Written write(std::size_t section, const Viewer& viewer);
  /// The section's name and value, good until the next `write`.
  std::string_view text_of(const Written& section) const {
    return text_.written().substr(section.start, section.size);
  }

 private:
  json::Output text_;
  std::array<std::optional<Written>, section_count> for_dm_;
  std::array<std::optional<Written>, section_count> for_the_rest_;
};

/// It lasts no longer than the entry, and than the state as the entry left it.
class SharedUpdate {
 public:
  SharedUpdate(const LogEntry& entry, PartSet changed) : entry_(entry), changed_(changed) {}

  const LogEntry& entry() const { return entry_; }
  PartSet changed() const { return changed_; }

  /// A JSON list, good until the next call.
  std::string_view events_for(const Viewer& viewer);
  SectionWriter& sections() { return sections_; }
  /// Room for one socket's frame, which the next call takes back.
  json::Output& blank_frame();

 private:
  const LogEntry& entry_;
  PartSet changed_;
  std::vector<std::pair<Viewer, std::string>> events_;  ///< each with the first who heard them
  SectionWriter sections_;
  json::Output frame_;
};

}  // namespace asterism
