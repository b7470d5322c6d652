#include "table/evenings/view.hpp"

#include <algorithm>
#include <vector>

#include "table/core/viewer.hpp"
#include "table/evenings/notes.hpp"

namespace asterism {

std::map<SeatId, SeatId> stand_ins_view(const Viewer& viewer) {
  return viewer.state().roster().stand_ins;
}

Bookmark bookmark_view(const Viewer& viewer) {
  return bookmark_of(viewer.state().get<Bookmarks>(), viewer.seat().id);
}

EveningNotes answer(const Viewer& viewer, const DocumentStore& documents, const EveningNotesQuery& query) {
  constexpr std::int64_t most_days = 366;
  const std::int64_t first = day_of(checked_time(query.began));
  const std::int64_t last = day_of(checked_time(query.ended));
  require(last - first <= most_days, Code::bad_request, "An evening lasts a year at most.");

  std::vector<Filed<EveningNote>> found;
  for (std::int64_t day = first; day <= last; ++day) {
    for (Filed<EveningNote>& note : documents.under<EveningNote>(notes_key(day))) {
      if (note.body.evening >= query.began && note.body.evening <= query.ended)
        found.push_back(std::move(note));
    }
  }
  std::stable_sort(found.begin(), found.end(),
                   [](const auto& one, const auto& other) { return one.at < other.at; });

  EveningNotes notes;
  for (const auto& [at, note] : found) {
    if (note.shared) {
      notes.shared = note.text;
    } else if (viewer.is_dm()) {
      notes.secret = note.text;
    }
  }
  return notes;
}

}  // namespace asterism
