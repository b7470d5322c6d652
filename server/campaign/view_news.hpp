// What a seat is told of an entry.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "campaign/log_entry.hpp"
#include "table/core/viewer.hpp"

namespace asterism {

/// An event on the wire, and a line of the chronicle.
struct GameEvent {
  Inline<News> news;
  std::string id;
  Time at = 0;
  Topic topic = Topic::table;
  std::string text;
  std::optional<bool> private_{};  ///< true if the whole table was not told these words
  ASTERISM_SHOWN(news, id, at, topic, text, private_)
};

std::vector<GameEvent> news_for(const Viewer& viewer, const LogEntry& entry);
/// Whether any of that news matches, without building it.
bool tells(const Viewer& viewer, const LogEntry& entry, const std::function<bool(const News&)>& matches);
/// Whether `news_for` gives both the same.
bool hear_alike(const Viewer& one, const Viewer& other, const LogEntry& entry);

/// Whom it is about.
std::vector<CharacterId> characters_in(const News& news);
/// The marks that an entry's news leaves on the shelves of those whom it concerns, where there were none.
std::vector<BookmarkPut> bookmarks_moved_by(const LogEntry& entry, const StateReader& after);

}  // namespace asterism
