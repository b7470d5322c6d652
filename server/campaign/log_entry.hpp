// One line of the log: all that a single command did.
//
// Events change the state and never leave the server. News is what seats are told, and changes nothing.
#pragma once

#include <string>
#include <vector>

#include "base/one_of.hpp"
#include "campaign/settings.hpp"
#include "campaign/undo.hpp"
#include "table/core/documents.hpp"

namespace asterism {

struct AllEvents
    : Concat<Games::Events, TypeList<SettingsPut, StandingPut, StandingErased, DepartedPut, PlayRestored>> {};
using Event = OneOf<AllEvents>;
struct AllNews : Concat<Games::News, TypeList<SettingsUpdated, Undone>> {};
using News = OneOf<AllNews>;

/// An `AudienceMessage` as the log keeps it.
struct LoggedMessage {
  Audience audience;
  std::string text;
  News news;
  ASTERISM_STORED(audience, text, news)
};

/// The fullest first. A seat hears the first whose audience it is in.
using LoggedAnnouncement = std::vector<LoggedMessage>;

/// It replaces any earlier document with its key.
struct Document {
  std::string key;
  Time at = 0;  ///< its entry's
  VariantOf<Games::Documents> body;
  ASTERISM_STORED(key, at, body)
};

struct LogEntry {
  EntryId id;
  Time at = 0;
  SeatId seat;
  std::string command;    ///< the id that the seat gave its command, if it gave one
  bool undoable = false;  ///< it is a step, and its first announcement says what it did
  std::optional<Episode> episode;
  std::vector<Event> events;
  std::vector<LoggedAnnouncement> announcements;
  std::vector<Document> papers;  ///< the documents that it filed, under their stored name
  ASTERISM_STORED(id, at, seat, command, undoable, episode, events, announcements, papers)
};

}  // namespace asterism
