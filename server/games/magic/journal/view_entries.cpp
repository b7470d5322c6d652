#include "games/magic/journal/view_entries.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/containers.hpp"
#include "base/text.hpp"

namespace asterism {
namespace {

constexpr std::size_t recent_sightings = 4;
constexpr std::size_t most_sightings = 12;

using Line = Filed<JournalDocument>;

template <class Value>
struct Numbered {
  std::int64_t number = -1;
  Value value;
};

template <class Value>
void keep_newer(Numbered<Value>& kept, std::int64_t number, Value value) {
  if (number > kept.number) kept = {number, std::move(value)};
}

std::string name_in(const Sighting& sighting) {
  return sighting.spell ? sighting.spell->name : "";
}

/// All that has been found on one subject, before it is put in order.
struct Findings {
  std::map<std::pair<std::string, std::string>, Numbered<Sighting>> sightings;  ///< by cast and spell
  std::map<std::pair<CharacterId, SeatId>, Numbered<JournalNote>> notes;        ///< by keeper and writer
  std::int64_t dismissed = -1;  ///< the notes of others that were told before this line
  std::vector<KnownClue> clues;
  std::vector<std::string> shared_with;
  std::vector<Numbered<Glimpse>> glimpses;  ///< the newest first

  void add(const Line& line, const SightingLine& seen, const std::optional<std::string>& told_by) {
    const std::int64_t number = line.body.number;
    Sighting sighting{line.at, seen.spell, seen.story, told_by};
    auto& kept = sightings[{seen.cast.empty() ? text(number) : seen.cast, name_in(sighting)}];
    keep_newer(kept, number, std::move(sighting));
  }
};

template <class Key, class Value>
std::vector<Numbered<Value>> newest_first(const std::map<Key, Numbered<Value>>& found) {
  std::vector<Numbered<Value>> items;
  items.reserve(found.size());
  for (const auto& [key, item] : found) items.push_back(item);
  std::sort(items.begin(), items.end(),
            [](const auto& one, const auto& other) { return one.number > other.number; });
  return items;
}

Numbered<JournalEntry> entry_of(const Subject& subject, const Findings& found) {
  std::int64_t newest = -1;
  JournalEntry entry{.subject = subject, .clues = found.clues, .shared_with = found.shared_with};
  std::set<std::string> spells;
  for (auto& [number, sighting] : newest_first(found.sightings)) {
    newest = std::max(newest, number);
    ++entry.times;
    const bool other_spell = spells.insert(name_in(sighting)).second;
    if (entry.sightings.size() < (other_spell ? most_sightings : recent_sightings)) {
      entry.sightings.push_back(std::move(sighting));
    }
  }
  for (const auto& [number, glimpse] : found.glimpses) {
    newest = std::max(newest, number);
    entry.glimpses.push_back(glimpse);
  }
  for (auto& [number, note] : newest_first(found.notes)) {
    if (note.guess.empty() && note.note.empty()) continue;
    newest = std::max(newest, number);
    const auto place = note.by ? entry.notes.end() : entry.notes.begin();
    entry.notes.insert(place, std::move(note));
  }
  return {newest, std::move(entry)};
}

bool stands_in_for(const CharacterId& reader, const Viewer& viewer) {
  const Character* character = find_by_id(viewer.state().roster().characters, reader);
  return character != nullptr && !viewer.owns(*character);
}

class Reading {
 public:
  Reading(const Viewer& viewer, const CharacterId& reader, const DocumentStore& documents)
      : viewer_(viewer), reader_(reader), documents_(documents), stands_in_(stands_in_for(reader, viewer)) {}

  /// Lines that the reader may read in full: their own, or the party's.
  void read(const std::string& key) {
    for (const Line& line : lines_under(key)) {
      const auto& [number, subject, words] = line.body;
      Findings& found = found_[subject];
      if (const auto* seen = std::get_if<SightingLine>(&words)) {
        found.add(line, *seen, std::nullopt);
      } else if (const auto* note = std::get_if<NoteLine>(&words)) {
        read(*note, number, found);
      } else if (const auto* glimpse = std::get_if<GlimpseLine>(&words)) {
        if (found.glimpses.size() < recent_sightings)
          found.glimpses.push_back({number, {line.at, glimpse->caster, glimpse->story}});
      } else if (std::holds_alternative<DismissalLine>(words)) {
        found.dismissed = std::max(found.dismissed, number);
      } else if (const auto* shared = std::get_if<SharedLine>(&words)) {
        if (!stands_in_ && !contains(found.shared_with, shared->with))
          found.shared_with.push_back(shared->with);
      } else {
        told_.push_back(&line.body);
      }
    }
  }

  void read(const KnownClue& clue, const Subject& subject) {
    std::vector<KnownClue>& clues = found_[subject].clues;
    if (find_where(clues, [&](const KnownClue& other) { return other.text == clue.text; }) == nullptr) {
      clues.push_back(clue);
    }
  }

  std::vector<JournalEntry> finish() {
    // Last, so that what the reader saw is never put down as hearsay.
    for (const JournalDocument* document : told_)
      follow(*document, std::get<ToldLine>(document->words).name,
             !stands_in_ && document->number > found_[document->subject].dismissed);
    std::vector<Numbered<JournalEntry>> numbered;
    numbered.reserve(found_.size());
    for (const auto& [subject, found] : found_) numbered.push_back(entry_of(subject, found));
    std::stable_sort(numbered.begin(), numbered.end(),
                     [](const auto& one, const auto& other) { return one.number > other.number; });
    std::vector<JournalEntry> entries;
    for (auto& [number, entry] : numbered) {
      if (number >= 0 || !entry.clues.empty()) entries.push_back(std::move(entry));
    }
    return entries;
  }

 private:
  SeatId writer_of(const CharacterId& keeper, const std::optional<SeatId>& written_down) const {
    if (written_down) return *written_down;
    const Character* character = find_by_id(viewer_.state().roster().characters, keeper);
    return character != nullptr ? character->made_for() : SeatId{};
  }

  /// Of a character's earlier players, only the DM reads the notes.
  void read(const NoteLine& line, std::int64_t number, Findings& found) const {
    if (stands_in_) return;
    const Roster& roster = viewer_.state().roster();
    const Character* keeper = find_by_id(roster.characters, reader_);
    const SeatId writer = writer_of(reader_, line.writer);
    JournalNote note{std::nullopt, line.guess, line.note};
    if (keeper == nullptr || writer != keeper->seat) {
      if (!viewer_.is_dm()) return;
      const Seat* seat = find_by_id(roster.seats, writer);
      note.by = seat != nullptr ? seat->name : "An earlier player";
    }
    keep_newer(found.notes[{reader_, writer}], number, std::move(note));
  }

  /// The newest first.
  const std::vector<Line>& lines_under(const std::string& key) {
    const auto [place, is_new] = lines_.try_emplace(key);
    std::vector<Line>& lines = place->second;
    if (!is_new) return lines;
    lines = documents_.under<JournalDocument>(key);
    std::erase_if(lines, [](const Line& line) { return !line.body.subject.is_well_formed(); });
    std::sort(lines.begin(), lines.end(),
              [](const Line& one, const Line& other) { return one.body.number > other.body.number; });
    return lines;
  }

  /// Reads the teller's journal as it stood. What the teller was told in turn comes too, but a third
  /// person's notes do not.
  void follow(const JournalDocument& told, const std::string& teller, bool with_notes) {
    const CharacterId& keeper = std::get<ToldLine>(told.words).by;
    const SeatId writer = writer_of(keeper, std::get<ToldLine>(told.words).writer);
    std::int64_t& followed = followed_[{keeper, writer, told.subject, with_notes}];
    if (keeper == reader_ || told.number <= followed) return;
    followed = told.number;
    Findings& found = found_[told.subject];
    for (const Line& line : lines_under(journal_key(keeper, told.subject.family()))) {
      const auto& [number, subject, words] = line.body;
      if (subject != told.subject || number >= told.number) continue;
      if (const auto* seen = std::get_if<SightingLine>(&words)) {
        found.add(line, *seen, teller);
      } else if (const auto* note = std::get_if<NoteLine>(&words); note != nullptr && with_notes) {
        if (writer_of(keeper, note->writer) != writer) continue;
        keep_newer(found.notes[{keeper, writer}], number, {teller, note->guess, note->note});
      } else if (std::holds_alternative<ToldLine>(words)) {
        follow(line.body, teller, false);
      }
    }
  }

  const Viewer& viewer_;
  const CharacterId& reader_;
  const DocumentStore& documents_;
  bool stands_in_;  ///< and so reads what was seen, but nobody's guess or note
  std::map<std::string, std::vector<Line>> lines_;
  std::vector<const JournalDocument*> told_;
  std::map<std::tuple<CharacterId, SeatId, Subject, bool>, std::int64_t> followed_;
  std::map<Subject, Findings> found_;
};

std::vector<std::string> keys_of(const CharacterId& keeper, const JournalPart& part) {
  if (part.family) return {journal_key(keeper, *part.family)};
  if (!part.fulcra) return {journal_key(keeper)};
  std::vector<std::string> keys;
  for (const Card fulcrum : *part.fulcra) keys.push_back(journal_key(keeper, fulcrum));
  return keys;
}

bool covers(const JournalPart& part, const Subject& subject) {
  if (part.family) return subject.family() == *part.family;
  return !part.fulcra || contains(*part.fulcra, subject.fulcrum);
}

}  // namespace

std::optional<std::string> JournalEntry::guess() const {
  const JournalNote* note = find_where(notes, [](const JournalNote& each) { return !each.guess.empty(); });
  return note == nullptr ? std::nullopt : std::optional(note->guess);
}

std::optional<std::string> JournalEntry::own_guess() const {
  const bool has_one = !notes.empty() && !notes.front().by && !notes.front().guess.empty();
  return has_one ? std::optional(notes.front().guess) : std::nullopt;
}

std::vector<JournalEntry> read_journal(const Viewer& viewer, const CharacterId& reader,
                                       const JournalPart& part, const std::vector<ReadPage>& lore,
                                       const DocumentStore& documents) {
  Reading reading(viewer, reader, documents);
  for (const CharacterId& keeper : std::set{reader, the_party()}) {
    for (const std::string& key : keys_of(keeper, part)) reading.read(key);
  }
  for (const ReadPage& page : lore) {
    for (const KnownClue& clue : page.clues) {
      if (const auto subject = clue.subject(); subject && covers(part, *subject))
        reading.read(clue, *subject);
    }
  }
  return reading.finish();
}

}  // namespace asterism
