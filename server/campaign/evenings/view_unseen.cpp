// What is new for a seat: which news marks a shelf, and reading that news back.
#include <algorithm>
#include <type_traits>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "campaign/view_chronicle.hpp"

namespace asterism {
namespace {

bool is_own(const CharacterId& id, const Viewer& viewer) {
  const Character* character = find_by_id(viewer.state().roster().characters, id);
  return character != nullptr && character->seat == viewer.seat().id;
}

/// Of news that has a shelf. What names no character is for every player who hears it.
template <class Kind>
bool is_addressed_to(const Kind& news, const Viewer& viewer) {
  if constexpr (std::same_as<Kind, Said>) {
    return news.to == viewer.seat().id;
  } else {
    // A DM gives the rest, but is not told otherwise what players did to their sheets.
    if (viewer.seat().role != Role::player) return viewer.is_dm() && Kind::shelf == Shelf::sheet;
    std::optional<CharacterId> receiver;
    if constexpr (requires { news.with; }) {
      receiver = news.with;
    } else if constexpr (requires { news.character; }) {
      receiver = news.character;
    }
    return !receiver || is_own(*receiver, viewer);
  }
}

std::optional<Shelf> shelf_of(const News& news) {
  return visit(
      []<class Kind>(const Kind& /*news*/) -> std::optional<Shelf> {
        if constexpr (requires { Kind::shelf; }) return Kind::shelf;
        return std::nullopt;
      },
      news);
}

bool is_meant_for(const News& news, const Viewer& viewer) {
  return visit(
      [&]<class Kind>(const Kind& one) {
        if constexpr (requires { Kind::shelf; }) return is_addressed_to(one, viewer);
        return false;
      },
      news);
}

/// Whether any member of the news is one of the seat's characters, as such or as a fighter.
bool befalls(const News& news, const Viewer& viewer) {
  bool found = false;
  const auto look_at = [&]<class Member>(std::string_view /*name*/, const Member& member) {
    if constexpr (std::is_convertible_v<Member, std::optional<CharacterId>>) {
      if (const std::optional<CharacterId> id = member) found = found || is_own(*id, viewer);
    } else if constexpr (std::is_convertible_v<Member, std::optional<FighterId>>) {
      if (const std::optional<FighterId> id = member) found = found || is_own({id->value}, viewer);
    }
  };
  visit([&](const auto& one) { for_each_member(one, look_at); }, news);
  return found;
}

bool belongs_on(Shelf shelf, const News& news, const Viewer& viewer) {
  return shelf == Shelf::absence ? befalls(news, viewer)
                                 : shelf_of(news) == shelf && is_meant_for(news, viewer);
}

const NewOnShelf* mark_on(Shelf shelf, const Bookmark& bookmark) {
  return find_where(bookmark.shelves, [&](const NewOnShelf& mark) { return mark.shelf == shelf; });
}

/// A mark that the seat has had no summary of says all that another would.
bool is_marked(Shelf shelf, const Bookmark* bookmark) {
  const NewOnShelf* mark = bookmark != nullptr ? mark_on(shelf, *bookmark) : nullptr;
  return mark != nullptr && mark->renewed > bookmark->caught_up;
}

void add_mark(Bookmark& bookmark, Shelf shelf, Time now) {
  const NewOnShelf* old = mark_on(shelf, bookmark);
  const NewOnShelf mark{shelf, old != nullptr ? old->since : now, now};
  std::erase_if(bookmark.shelves, [&](const NewOnShelf& other) { return other.shelf == shelf; });
  bookmark.shelves.push_back(mark);
}

/// Those that the entry could mark for anyone, which for most entries are none.
std::vector<Shelf> shelves_in(const LogEntry& entry, const Roster& roster) {
  std::vector<Shelf> shelves;
  for (const LoggedAnnouncement& announcement : entry.announcements) {
    if (announcement.empty()) continue;
    const News& news = announcement.front().news;
    const auto* said = get_if<Said>(&news);
    const std::optional<Shelf> shelf = shelf_of(news);
    if (shelf && (said == nullptr || said->to) && !contains(shelves, *shelf)) shelves.push_back(*shelf);
  }
  if (!roster.stand_ins.empty()) shelves.push_back(Shelf::absence);
  return shelves;
}

}  // namespace

std::vector<BookmarkPut> bookmarks_moved_by(const LogEntry& entry, const StateReader& after) {
  std::vector<BookmarkPut> moved;
  const Roster& roster = after.roster();
  for (const Shelf shelf : shelves_in(entry, roster)) {
    const auto& bookmarks = after.get<Bookmarks>();
    for (const Seat& seat : roster.seats) {
      if (seat.id == entry.seat || is_marked(shelf, find_in(bookmarks, seat.id))) continue;
      if (shelf == Shelf::absence && !roster.stand_ins.contains(seat.id)) continue;
      const Viewer viewer(after, seat);
      if (!tells(viewer, entry, [&](const News& news) { return belongs_on(shelf, news, viewer); })) continue;
      BookmarkPut* put = find_where(moved, [&](const BookmarkPut& one) { return one.seat == seat.id; });
      if (put == nullptr) put = &moved.emplace_back(BookmarkPut{seat.id, bookmark_of(bookmarks, seat.id)});
      add_mark(put->bookmark, shelf, entry.at);
    }
  }
  return moved;
}

UnseenLines answer(const Viewer& viewer, const Records& records, const UnseenQuery& /*query*/) {
  const std::vector<NewOnShelf> marks =
      bookmark_of(viewer.state().get<Bookmarks>(), viewer.seat().id).shelves;
  UnseenLines unseen;
  for (const NewOnShelf& mark : marks) unseen.shelves.push_back({mark.shelf});
  std::size_t heard = 0;
  records.each_entry_back(std::nullopt, [&](const LogEntry& entry) {
    const auto reaches_back = [&](const NewOnShelf& mark) { return mark.since <= entry.at; };
    if (find_where(marks, reaches_back) == nullptr) return false;
    const std::vector<GameEvent> news = news_for(viewer, entry);
    for (std::size_t index = 0; index < marks.size(); ++index) {
      std::vector<GameEvent>& lines = unseen.shelves[index].events;
      if (entry.seat == viewer.seat().id || !reaches_back(marks[index]) || lines.size() >= limits::page)
        continue;
      std::copy_if(news.rbegin(), news.rend(), std::back_inserter(lines), [&](const GameEvent& event) {
        return belongs_on(marks[index].shelf, event.news.value, viewer);
      });
    }
    heard += news.size();
    return heard < limits::recap;
  });
  for (ShelfLines& shelf : unseen.shelves) std::reverse(shelf.events.begin(), shelf.events.end());
  return unseen;
}

}  // namespace asterism
