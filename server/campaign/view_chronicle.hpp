// The campaign's past, as one seat heard it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/records.hpp"
#include "campaign/view_news.hpp"
#include "table/evenings/limits.hpp"

namespace asterism {

struct ChroniclePage {
  std::vector<GameEvent> events;  ///< oldest first
  std::optional<EntryId> next;    ///< the `before` of the next older page, if there is one
  ASTERISM_SHOWN(events, next)
};

struct ChronicleQuery {
  static constexpr std::string_view type = "chronicle";
  static constexpr Who who = Who::anyone;
  using Answer = ChroniclePage;
  std::optional<EntryId> before;
  std::optional<std::string> search;
  std::optional<std::vector<Topic>> topics;
  std::optional<CharacterId> character;
  std::optional<bool> public_only;
  ASTERISM_SHOWN(before, search, topics, character, public_only)
};

/// In their `search_form`.
std::vector<std::string> search_words(std::string_view text);

struct Recap {
  std::string markdown;
  Time began = 0;
  Time ended = 0;
  std::optional<EntryId> earlier;  ///< the `before` of the evening before, if there is one
  ASTERISM_SHOWN(markdown, began, ended, earlier)
};

/// An evening is a run of news with no long silence in it.
struct RecapQuery {
  static constexpr std::string_view type = "recap";
  static constexpr Who who = Who::anyone;
  using Answer = Recap;
  std::optional<EntryId> before;
  std::optional<bool> public_only;
  std::optional<int> utc_offset;  ///< of the reader's clock, in minutes east
  ASTERISM_SHOWN(before, public_only, utc_offset)
};

/// Only public news begins and ends one, so it is the same evening for every seat.
struct EveningLines {
  std::vector<GameEvent> events;  ///< oldest first, with private ones until the next evening began
  Time began = 0;                 ///< 0 if there is no such evening
  Time ended = 0;
  std::optional<EntryId> earlier;  ///< the `before` of the evening before, if there is one
  std::vector<EntryId> passed;     ///< the `earlier` of each later evening that was passed over, newest first
  ASTERISM_SHOWN(events, began, ended, earlier, passed)
};

struct EveningQuery {
  static constexpr std::string_view type = "evening";
  static constexpr Who who = Who::anyone;
  using Answer = EveningLines;
  std::optional<EntryId> before;
  std::optional<bool> public_only;
  std::optional<bool> played;                     ///< passes over days of preparing or of talk
  std::optional<Time> ended_by;                   ///< passes over those that ended later
  std::optional<std::vector<std::string>> types;  ///< of the events to send
  ASTERISM_SHOWN(before, public_only, played, ended_by, types)
};

struct ShelfLines {
  Shelf shelf = Shelf::lore;
  std::vector<GameEvent> events;  ///< the latest page of them, oldest first
  ASTERISM_SHOWN(shelf, events)
};

struct UnseenLines {
  std::vector<ShelfLines> shelves;
  ASTERISM_SHOWN(shelves)
};

/// What is new on each shelf that the seat's bookmark names.
struct UnseenQuery {
  static constexpr std::string_view type = "unseen";
  static constexpr Who who = Who::anyone;
  using Answer = UnseenLines;
  ASTERISM_SHOWN()
};

EveningLines answer(const Viewer& viewer, const Records& records, const EveningQuery& query);
UnseenLines answer(const Viewer& viewer, const Records& records, const UnseenQuery& query);
ChroniclePage answer(const Viewer& viewer, const Records& records, const ChronicleQuery& query);
Recap answer(const Viewer& viewer, const Records& records, const RecapQuery& query);

}  // namespace asterism
