#include "table/evenings/state.hpp"

#include "base/containers.hpp"

namespace asterism {

void BookmarkPut::apply_to(Bookmarks& bookmarks) const {
  bookmarks.erase(seat);
  if (bookmark.caught_up != 0 || !bookmark.shelves.empty()) bookmarks[seat] = bookmark;
}

Bookmark bookmark_of(const Bookmarks& bookmarks, const SeatId& seat) {
  const Bookmark* found = find_in(bookmarks, seat);
  return found != nullptr ? *found : Bookmark{};
}

}  // namespace asterism
