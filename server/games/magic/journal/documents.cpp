#include "games/magic/journal/documents.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"

namespace asterism {
namespace {

constexpr std::string_view filing_folder = "journal/";

std::string path_of(Family family) {
  return text(name_of(family.fulcrum), "/", name_of(family.focus), "/", name_of(family.suit), "/");
}

/// Up to the next slash.
std::string_view take_part(std::string_view& key) {
  const std::string_view part = key.substr(0, key.find('/'));
  key.remove_prefix(std::min(part.size() + 1, key.size()));
  return part;
}

template <class Number>
Number take_number(std::string_view& key) {
  const std::string_view digits = take_part(key);
  Number number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

}  // namespace

std::string journal_key(const CharacterId& keeper, Family family) {
  return text(filing_folder, keeper.value, "/", path_of(family));
}

std::string lines_of(JournalFolder folder, const CharacterId& keeper) {
  return text(name_of(folder), "-", keeper.value, "/");
}

std::string lines_of(JournalFolder folder, const CharacterId& keeper, Card fulcrum) {
  return text(lines_of(folder, keeper), name_of(fulcrum), "/");
}

std::string lines_of(JournalFolder folder, const CharacterId& keeper, Family family) {
  return lines_of(folder, keeper) + path_of(family);
}

std::string lines_of(JournalFolder folder, const CharacterId& keeper, const Subject& subject) {
  return text(lines_of(folder, keeper, subject.family()), subject.rank.value_or(0), "/");
}

std::string JournalDocument::index_key(std::string_view filed_under) const {
  take_part(filed_under);
  const CharacterId keeper{take_part(filed_under)};
  if (const auto* seen = std::get_if<SightingLine>(&words)) {
    return text(lines_of(JournalFolder::seen, keeper, subject), number, "/", name_of(LineKind::sighting), "/",
                seen->cast, "/", seen->spell ? seen->spell->name : "");
  }
  const auto* note = std::get_if<NoteLine>(&words);
  const std::string start = text(lines_of(JournalFolder::noted, keeper, subject), number, "/");
  if (note == nullptr) return text(start, name_of(LineKind::other), "/");
  const bool is_blank = note->guess.empty() && note->note.empty();
  return text(start, name_of(is_blank ? LineKind::blank : LineKind::note), "/",
              note->writer.value_or(SeatId{}).value);
}

std::optional<LineKey> read_line_key(std::string_view key) {
  take_part(key);
  const std::optional<Card> fulcrum = named<Card>(take_part(key));
  const std::optional<Card> focus = named<Card>(take_part(key));
  const std::optional<Suit> suit = named<Suit>(take_part(key));
  if (!fulcrum || !focus || !suit) return std::nullopt;
  LineKey line{.subject = {*focus, *fulcrum, *suit, std::nullopt}};
  if (const int rank = take_number<int>(key); rank != 0) line.subject.rank = rank;
  line.number = take_number<std::int64_t>(key);
  line.kind = named<LineKind>(take_part(key)).value_or(LineKind::other);
  if (line.kind == LineKind::sighting) {
    line.cast = take_part(key);
    line.spell = key;
  } else if (!key.empty()) {
    line.writer = SeatId{key};
  }
  return line.subject.is_well_formed() ? std::optional(line) : std::nullopt;
}

}  // namespace asterism
