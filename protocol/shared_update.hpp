// An entry as sockets are told of it. What several seats would be told alike is written only once.
#pragma once

#include <array>
#include <boost/container/small_vector.hpp>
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

inline constexpr std::size_t section_count = 21;
/// The hash of each section of a view, as one socket last had it.
using SectionsSent = std::array<std::size_t, section_count>;

/// The sections that a view holds, written out.
class Sections {
 public:
  explicit Sections(const View& view);

  /// Adds to an open object those that differ from the ones `sent`, and notes them there. It leaves out any
  /// that `overriding` holds too.
  void add_changed(json::Output& frame, SectionsSent& sent, const Sections* overriding = nullptr) const;

 private:
  struct Section {
    std::size_t place;  ///< among all the sections that there are
    std::size_t start;
    std::size_t size;
    std::size_t hash;
  };
  json::Output text_;  ///< each section's name and value
  boost::container::small_vector<Section, 6> sections_;
};

/// It lasts no longer than the entry, and than the state as the entry left it.
class SharedUpdate {
 public:
  SharedUpdate(const Entry& entry, Parts touched) : entry_(entry), touched_(touched) {}

  const Entry& entry() const { return entry_; }
  Parts touched() const { return touched_; }

  /// A JSON list, good until the next call.
  std::string_view events_for(const Viewer& viewer);
  const Sections& common_sections_for(const Viewer& viewer);
  /// Room for one socket's frame, which the next call takes back.
  json::Output& blank_frame();

 private:
  const Entry& entry_;
  Parts touched_;
  std::vector<std::pair<Viewer, std::string>> events_;  ///< each with the first who heard them
  std::optional<Sections> for_dm_;
  std::optional<Sections> for_others_;
  json::Output frame_;
};

}  // namespace asterism
