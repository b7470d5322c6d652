#include <algorithm>

#include "archive/pruning.hpp"

#include "archive/stored.hpp"
#include "base/containers.hpp"

namespace asterism::archive {
namespace {

const NoteLine* note_in(const Document& document) {
  const auto* line = get_if<JournalDocument>(&document.body);
  return line == nullptr ? nullptr : std::get_if<NoteLine>(&line->words);
}

bool is_own_words(const LoggedAnnouncement& announcement) {
  if (announcement.empty()) return false;
  const News& news = announcement.front().news;
  return holds_alternative<Said>(news) || holds_alternative<DiceRolled>(news) ||
         holds_alternative<JournalNoted>(news);
}

bool has_own_words(const LogEntry& entry) {
  return !entry.undoable && find_where(entry.announcements, is_own_words) != nullptr;
}

void erase_own_words(LogEntry& entry) {
  if (!has_own_words(entry)) return;
  std::erase_if(entry.announcements, is_own_words);
  std::erase_if(entry.papers, [](const Document& document) { return note_in(document) != nullptr; });
}

}  // namespace

void Pruning::survey(const LogEntry& entry) {
  if (has_own_words(entry)) {
    LogEntry bare = entry;
    erase_own_words(bare);
    written_[entry.seat] += to_stored(entry).size() - to_stored(bare).size();
  }
  for (const Document& document : entry.papers) survey(entry, document);
  for (const Event& event : entry.events) {
    if (const auto* put = get_if<SeatPut>(&event)) names_[put->seat.id] = put->seat.name;
  }
}

std::string Pruning::name_of(const SeatId& seat) const {
  const std::string* name = find_in(names_, seat);
  return name == nullptr ? "" : *name;
}

void Pruning::survey(const LogEntry& entry, const Document& document) {
  const Filing filing{entry.id, document.key, entry.seat, to_stored(document).size()};
  const auto* line = get_if<JournalDocument>(&document.body);
  if (line == nullptr) {
    const Filing* earlier = find_in(latest_, document.key);
    if (earlier != nullptr && earlier->entry != entry.id) note_replaced(*earlier);
    latest_[document.key] = filing;
  } else if (const NoteLine* note = note_in(document)) {
    Notes& notes = unshared_notes_[{document.key.substr(0, document.key.rfind('/') + 1), line->subject}];
    if (const Filing* earlier = find_in(notes, note->writer)) {
      note_replaced(*earlier);
      written_[earlier->seat] -= std::min(written_[earlier->seat], earlier->bytes);
    }
    notes[note->writer] = filing;
  } else if (const auto* told = std::get_if<ToldLine>(&line->words);
             told != nullptr && line->subject.is_well_formed()) {
    // A friend reads a note as it was when it was shared.
    unshared_notes_.erase({journal_key(told->by, line->subject.family()), line->subject});
  }
}

void Pruning::note_replaced(const Filing& filing) {
  if (replaced_.emplace(filing.entry, filing.key).second) replaced_bytes_ += filing.bytes;
}

void Pruning::prune(LogEntry& entry, const std::vector<SeatId>& erased) const {
  std::erase_if(entry.papers, [&](const Document& document) {
    return replaced_.contains({entry.id, document.key});
  });
  if (contains(erased, entry.seat)) erase_own_words(entry);
}

}  // namespace asterism::archive
