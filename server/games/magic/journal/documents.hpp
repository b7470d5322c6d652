// The words of journals.
//
// A journal is only ever added to, so it keeps what was seen whatever becomes of the list or the cast.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "games/magic/knowledge/state.hpp"
#include "table/core/roster.hpp"

namespace asterism {

/// A spell as it was when it was seen.
struct SeenSpell {
  std::string name;
  std::optional<int> level;
  std::string school;
  std::string digest;
  std::optional<Purpose> purpose;
  ASTERISM_SHOWN(name, level, school, digest, purpose)
};

/// A later line with the same cast and spell takes the place of an earlier one.
struct SightingLine {
  static constexpr std::string_view type = "sighting";
  std::string cast;                ///< empty if there was only the one moment
  std::optional<SeenSpell> spell;  ///< none for a fizzle
  std::string story;
  ASTERISM_STORED(cast, spell, story)
};

/// A spell that was watched, and not named.
struct GlimpseLine {
  static constexpr std::string_view type = "glimpse";
  std::string caster;
  std::string story;
  ASTERISM_STORED(caster, story)
};

/// Takes the place of its writer's earlier note on the subject. It is the writer's, and not the character's.
struct NoteLine {
  static constexpr std::string_view type = "note";
  std::string guess;
  std::string note;
  std::optional<SeatId> writer;  ///< the seat that played the keeper; if none, the one that it was made for
  ASTERISM_STORED(guess, note, writer)
};

/// Opens to this journal's readers what another journal held on the subject before this line, and no more.
struct ToldLine {
  static constexpr std::string_view type = "told";
  CharacterId by;
  std::string name;
  std::optional<SeatId> writer;  ///< as in a note. No other seat's notes are opened
  ASTERISM_STORED(by, name, writer)
};

/// The teller's own record of having shared the subject.
struct SharedLine {
  static constexpr std::string_view type = "shared";
  std::string with;
  ASTERISM_STORED(with)
};

/// Strikes out the guesses and notes of others that were shared before this line.
struct DismissalLine {
  static constexpr std::string_view type = "dismissal";
  ASTERISM_STORED()
};

using JournalWords = std::variant<SightingLine, NoteLine, ToldLine, SharedLine, DismissalLine, GlimpseLine>;

struct JournalDocument {
  static constexpr std::string_view type = "journal";
  std::int64_t number = 0;  ///< see `Knowledge::lines`
  Subject subject;
  JournalWords words;
  ASTERISM_STORED(number, subject, words)

  /// Holds its `LineKey`. The fourth migration made the same of each line that was stored before.
  std::string index_key(std::string_view filed_under) const;
};

/// With a line's number after it, what the line is filed under.
std::string journal_key(const CharacterId& keeper, Family family);

// A store knows a line by a key that says enough to order and count a journal's lines without reading them.

/// Sightings are kept apart, since there are so many.
ASTERISM_ENUM(JournalFolder, seen, noted)

// Each of these begins the keys of all that it names. The fulcrum comes first because a hand holds few.
std::string lines_of(JournalFolder folder, const CharacterId& keeper);
std::string lines_of(JournalFolder folder, const CharacterId& keeper, Card fulcrum);
std::string lines_of(JournalFolder folder, const CharacterId& keeper, Family family);
std::string lines_of(JournalFolder folder, const CharacterId& keeper, const Subject& subject);

ASTERISM_ENUM(LineKind, sighting, note, blank, other)

struct LineKey {
  Subject subject;
  std::int64_t number = 0;
  LineKind kind = LineKind::other;
  std::optional<SeatId> writer;  ///< of a note
  std::string cast;              ///< of a sighting
  std::string spell;             ///< of a sighting; empty for a fizzle

  bool is_note() const { return kind == LineKind::note || kind == LineKind::blank; }
};

/// Nothing if its cards make no asterism, as in a file that someone has made up.
std::optional<LineKey> read_line_key(std::string_view key);

}  // namespace asterism
