// An entry as sockets are told of it. What several seats would be told alike is written only once.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "campaign/sight/viewer.hpp"
#include "campaign/state/parts.hpp"
#include "json/output.hpp"

namespace asterism {

struct Entry;
struct View;

/// The hash of each section of a view, as one socket last had it.
using SectionsSent = std::vector<std::size_t>;

/// The sections that a view holds, written out.
class Sections {
 public:
  explicit Sections(const View& view);

  /// Adds to an open object those that differ from the ones `sent`, and notes them there.
  void add_changed(json::Output& frame, SectionsSent& sent) const;

 private:
  struct Section {
    std::string_view name;
    std::size_t place;  ///< among all the sections that there are
    std::size_t start;
    std::size_t size;
    std::size_t hash;
  };
  json::Output text_;
  std::vector<Section> sections_;
  std::size_t places_ = 0;
};

/// It lasts no longer than the entry, and than the state as the entry left it.
class Bulletin {
 public:
  Bulletin(const Entry& entry, Parts touched) : entry_(entry), touched_(touched) {}

  const Entry& entry() const { return entry_; }
  Parts touched() const { return touched_; }

  /// A JSON list, good until the next call.
  std::string_view events_for(const Viewer& viewer);
  const Sections& common_sections_for(const Viewer& viewer);

 private:
  const Entry& entry_;
  Parts touched_;
  std::vector<std::pair<Viewer, std::string>> events_;  ///< each with the first who heard them
  std::optional<Sections> for_dm_;
  std::optional<Sections> for_others_;
};

}  // namespace asterism
