// How far each seat has read. It is never undone.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "table/core/documents.hpp"
#include "table/core/roster.hpp"
#include "table/core/topic.hpp"

namespace asterism {

/// A shelf with something new on it. What that is, is read from the log.
struct NewOnShelf {
  Shelf shelf = Shelf::lore;
  Time since = 0;
  /// The first that came after the seat last caught up, or else `since`.
  Time renewed = 0;
  ASTERISM_SHOWN(shelf, since, renewed)
};

struct Bookmark {
  Time caught_up = 0;  ///< the seat has read a summary of what happened until then
  std::vector<NewOnShelf> shelves;
  ASTERISM_SHOWN(caught_up, shelves)
};

using Bookmarks = std::map<SeatId, Bookmark>;

struct BookmarkPut {
  static constexpr std::string_view type = "bookmark.put";
  SeatId seat;
  Bookmark bookmark;
  ASTERISM_STORED(seat, bookmark)

  void apply_to(Bookmarks& bookmarks) const;
};

struct EveningMemory {
  Bookmarks bookmarks;
  ASTERISM_STORED(bookmarks)
};

Bookmark bookmark_of(const Bookmarks& bookmarks, const SeatId& seat);

}  // namespace asterism
