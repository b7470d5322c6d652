#include "games/magic/journal/view_entries.hpp"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "games/magic/knowledge/limits.hpp"

namespace asterism {
namespace {

constexpr std::size_t recent_sightings = 4;
constexpr std::size_t most_sightings = 12;

/// A line that has not been read.
struct Line : LineKey {
  Listed listed;
};

/// A line, and from whom the reader has it, if it is not their own.
struct Found {
  const Line* line = nullptr;
  std::optional<std::string> by;
};

bool is_newer(const Found& one, const Found& other) {
  return one.line->number > other.line->number;
}

/// All that has been found on one subject.
struct Findings {
  std::vector<Found> sightings;
  std::map<std::pair<CharacterId, SeatId>, Found> notes;  ///< the latest, by keeper and writer
  std::int64_t dismissed = -1;  ///< the notes of others that were told before this line
  std::vector<KnownClue> clues;
  std::vector<std::string> shared_with;
  std::vector<Glimpse> glimpses;  ///< the newest first
  std::int64_t last_glimpse = -1;

  void add_note(const CharacterId& keeper, const SeatId& writer, const Found& note) {
    if (Found& kept = notes.try_emplace({keeper, writer}, note).first->second; is_newer(note, kept))
      kept = note;
  }

  /// The number of the last line that added to its entry, or -1.
  std::int64_t newest() const {
    std::int64_t number = last_glimpse;
    for (const Found& sighting : sightings) number = std::max(number, sighting.line->number);
    for (const auto& [whose, note] : notes) {
      if (note.line->kind != LineKind::blank) number = std::max(number, note.line->number);
    }
    return number;
  }
};

template <class Words>
std::optional<Filed<Words>> words_of(const Line& line, const DocumentStore& documents) {
  std::optional<Filed<JournalDocument>> filed = documents.read<JournalDocument>(line.listed);
  Words* words = filed ? get_if<Words>(&filed->body.words) : nullptr;
  return words == nullptr ? std::nullopt : std::optional(Filed<Words>{filed->at, std::move(*words)});
}

void add_sightings(JournalEntry& entry, std::vector<Found> sightings, const DocumentStore& documents) {
  std::stable_sort(sightings.begin(), sightings.end(), is_newer);
  std::set<std::pair<std::string, std::string>> counted;  // by cast and spell
  std::set<std::string> spells;
  for (const auto& [line, told_by] : sightings) {
    if (!counted.emplace(line->cast.empty() ? text(line->number) : line->cast, line->spell).second) continue;
    ++entry.times;
    const bool other_spell = spells.insert(line->spell).second;
    if (entry.sightings.size() >= (other_spell ? most_sightings : recent_sightings)) continue;
    if (auto seen = words_of<SightingLine>(*line, documents))
      entry.sightings.push_back(
          {seen->at, std::move(seen->body.spell), std::move(seen->body.story), told_by});
  }
}

void add_notes(JournalEntry& entry, const Findings& found, const DocumentStore& documents) {
  std::vector<Found> notes;
  for (const auto& [whose, note] : found.notes) {
    if (note.line->kind != LineKind::blank) notes.push_back(note);
  }
  std::sort(notes.begin(), notes.end(), is_newer);
  for (const auto& [line, by] : notes) {
    if (auto note = words_of<NoteLine>(*line, documents)) {
      entry.notes.insert(by ? entry.notes.end() : entry.notes.begin(),
                         {by, std::move(note->body.guess), std::move(note->body.note)});
    }
  }
}

bool stands_in_for(const CharacterId& reader, const Viewer& viewer) {
  const Character* character = find_by_id(viewer.state().roster().characters, reader);
  return character != nullptr && !viewer.owns(*character);
}

bool covers(const JournalPart& part, const Subject& subject) {
  if (part.family) return subject.family() == *part.family;
  return !part.fulcra || contains(*part.fulcra, subject.fulcrum);
}

/// Finds lines by their keys. A sighting or a note is read only if it will be shown.
class Reading {
 public:
  Reading(const Viewer& viewer, const CharacterId& reader, const DocumentStore& documents)
      : viewer_(viewer), reader_(reader), documents_(documents), stands_in_(stands_in_for(reader, viewer)) {}

  /// Those whose lines the reader may read in full.
  std::set<CharacterId> keepers() const { return {reader_, the_party()}; }

  void find(const std::string& prefix) {
    for (const Line* line : lines_under(prefix)) add(*line);
  }

  /// Only the keeper's last sighting of each of the last so many subjects.
  void find_last_sightings(const CharacterId& keeper, std::size_t subjects) {
    std::set<Subject> met;
    documents_.list_back(lines_of(JournalFolder::seen, keeper), [&](const Listed& listed) {
      if (const auto key = read_line_key(listed.key); key && met.insert(key->subject).second)
        add(lines_.emplace_back(Line{*key, listed}));
      return met.size() < subjects;
    });
  }

  void find_all_sightings(const Subject& subject) {
    std::erase_if(found_[subject].sightings, [](const Found& sighting) { return !sighting.by; });
    for (const CharacterId& keeper : keepers()) find(lines_of(JournalFolder::seen, keeper, subject));
  }

  void find_clues(const std::vector<ReadPage>& lore, const JournalPart& part) {
    for (const ReadPage& page : lore) {
      for (const KnownClue& clue : page.clues) {
        const auto subject = clue.subject();
        if (!subject || !covers(part, *subject)) continue;
        std::vector<KnownClue>& clues = found_[*subject].clues;
        if (find_where(clues, [&](const KnownClue& other) { return other.text == clue.text; }) == nullptr)
          clues.push_back(clue);
      }
    }
  }

  /// Those with an entry, in order. Call it once all is found.
  std::vector<Subject> subjects() {
    for (const auto& [line, told] : told_)
      follow(line, told, told.name, !stands_in_ && line.number > found_[line.subject].dismissed);
    std::vector<std::pair<std::int64_t, Subject>> numbered;
    for (const auto& [subject, found] : found_) {
      if (found.newest() >= 0 || !found.clues.empty()) numbered.emplace_back(found.newest(), subject);
    }
    std::stable_sort(numbered.begin(), numbered.end(),
                     [](const auto& one, const auto& other) { return one.first > other.first; });
    std::vector<Subject> ordered;
    ordered.reserve(numbered.size());
    for (const auto& [number, subject] : numbered) ordered.push_back(subject);
    return ordered;
  }

  JournalEntry entry_on(const Subject& subject) const {
    const Findings& found = found_.at(subject);
    JournalEntry entry{.subject = subject,
                       .clues = found.clues,
                       .shared_with = found.shared_with,
                       .glimpses = found.glimpses};
    add_sightings(entry, found.sightings, documents_);
    add_notes(entry, found, documents_);
    return entry;
  }

 private:
  /// The newest first.
  std::vector<const Line*> lines_under(const std::string& prefix) {
    std::vector<const Line*> lines;
    for (Listed& listed : documents_.list(prefix)) {
      if (const auto key = read_line_key(listed.key))
        lines.push_back(&lines_.emplace_back(Line{*key, std::move(listed)}));
    }
    std::sort(lines.begin(), lines.end(),
              [](const Line* one, const Line* other) { return one->number > other->number; });
    return lines;
  }

  void add(const Line& line) {
    Findings& found = found_[line.subject];
    if (line.kind == LineKind::sighting) return found.sightings.push_back({&line, std::nullopt});
    if (line.is_note()) return add_own_note(line, found);
    const auto filed = documents_.read<JournalDocument>(line.listed);
    if (!filed) return;
    const JournalWords& words = filed->body.words;
    if (const auto* glimpse = std::get_if<GlimpseLine>(&words)) {
      found.last_glimpse = std::max(found.last_glimpse, line.number);
      if (found.glimpses.size() < recent_sightings)
        found.glimpses.push_back({filed->at, glimpse->caster, glimpse->story});
    } else if (std::holds_alternative<DismissalLine>(words)) {
      found.dismissed = std::max(found.dismissed, line.number);
    } else if (const auto* shared = std::get_if<SharedLine>(&words)) {
      if (!stands_in_ && !contains(found.shared_with, shared->with))
        found.shared_with.push_back(shared->with);
    } else if (const auto* told = std::get_if<ToldLine>(&words)) {
      told_.emplace_back(line, *told);
    }
  }

  SeatId writer_of(const CharacterId& keeper, const std::optional<SeatId>& written_down) const {
    if (written_down) return *written_down;
    const Character* character = find_by_id(viewer_.state().roster().characters, keeper);
    return character != nullptr ? character->made_for() : SeatId{};
  }

  /// Of a character's earlier players, only the DM reads the notes.
  void add_own_note(const Line& line, Findings& found) const {
    if (stands_in_) return;
    const Roster& roster = viewer_.state().roster();
    const Character* keeper = find_by_id(roster.characters, reader_);
    const SeatId writer = writer_of(reader_, line.writer);
    std::optional<std::string> by;
    if (keeper == nullptr || writer != keeper->seat) {
      if (!viewer_.is_dm()) return;
      const Seat* seat = find_by_id(roster.seats, writer);
      by = seat != nullptr ? seat->name : "An earlier player";
    }
    found.add_note(reader_, writer, {&line, by});
  }

  /// Reads the teller's journal as it stood. What the teller was told in turn comes too, but a third
  /// person's notes do not.
  void follow(const LineKey& at, const ToldLine& told, const std::string& teller, bool with_notes) {
    const SeatId writer = writer_of(told.by, told.writer);
    std::int64_t& followed = followed_[{told.by, writer, at.subject, with_notes}];
    if (told.by == reader_ || at.number <= followed) return;
    followed = at.number;
    Findings& found = found_[at.subject];
    for (const JournalFolder folder : {JournalFolder::seen, JournalFolder::noted}) {
      for (const Line* line : lines_under(lines_of(folder, told.by, at.subject))) {
        if (line->number >= at.number) continue;
        if (line->kind == LineKind::sighting) {
          found.sightings.push_back({line, teller});
        } else if (line->is_note()) {
          if (with_notes && writer_of(told.by, line->writer) == writer)
            found.add_note(told.by, writer, {line, teller});
        } else if (const auto further = words_of<ToldLine>(*line, documents_)) {
          follow(*line, further->body, teller, false);
        }
      }
    }
  }

  const Viewer& viewer_;
  const CharacterId& reader_;
  const DocumentStore& documents_;
  bool stands_in_;          ///< and so reads what was seen, but nobody's guess or note
  std::deque<Line> lines_;  ///< all that were listed, where `Found` can point to them
  std::vector<std::pair<LineKey, ToldLine>> told_;
  std::map<std::tuple<CharacterId, SeatId, Subject, bool>, std::int64_t> followed_;
  std::map<Subject, Findings> found_;
};

std::vector<std::string> prefixes_of(JournalFolder folder, const CharacterId& keeper,
                                     const JournalPart& part) {
  if (part.family) return {lines_of(folder, keeper, *part.family)};
  if (!part.fulcra) return {lines_of(folder, keeper)};
  std::vector<std::string> prefixes;
  for (const Card fulcrum : *part.fulcra) prefixes.push_back(lines_of(folder, keeper, fulcrum));
  return prefixes;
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
  for (const CharacterId& keeper : reading.keepers()) {
    for (const JournalFolder folder : {JournalFolder::seen, JournalFolder::noted}) {
      for (const std::string& prefix : prefixes_of(folder, keeper, part)) reading.find(prefix);
    }
  }
  reading.find_clues(lore, part);
  std::vector<JournalEntry> entries;
  for (const Subject& subject : reading.subjects()) entries.push_back(reading.entry_on(subject));
  return entries;
}

JournalPage read_journal_page(const Viewer& viewer, const CharacterId& reader, std::size_t skip,
                              const std::vector<ReadPage>& lore, const DocumentStore& documents) {
  const std::size_t end = skip + limits::journal_page;
  Reading reading(viewer, reader, documents);
  AsterismSet seen;
  for (const CharacterId& keeper : reading.keepers()) {
    // An older sighting has that many subjects ahead of it, so it cannot bring its own onto this page.
    reading.find_last_sightings(keeper, end);
    reading.find(lines_of(JournalFolder::noted, keeper));
    if (const JournalIndex* index = find_in(viewer.state().get<Knowledge>().journals, keeper))
      seen |= index->seen;
  }
  reading.find_clues(lore, {});
  const std::vector<Subject> subjects = reading.subjects();

  const auto unseen = std::count_if(subjects.begin(), subjects.end(), [&](const Subject& subject) {
    return !subject.rank || !seen.contains(*subject.asterism());
  });
  JournalPage page{.total = static_cast<int>(std::ssize(seen) + unseen)};
  for (std::size_t place = skip; place < std::min(end, subjects.size()); ++place) {
    reading.find_all_sightings(subjects[place]);
    page.entries.push_back(reading.entry_on(subjects[place]));
  }
  return page;
}

}  // namespace asterism
