// One line of the log: all that a single command did.
//
// Events change the state and never leave the server. News is what seats are told, and changes nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "campaign/artifacts/news.hpp"
#include "campaign/casting/news.hpp"
#include "campaign/characters/news.hpp"
#include "campaign/discovery/events.hpp"
#include "campaign/hands/news.hpp"
#include "campaign/rests/news.hpp"
#include "campaign/seats/news.hpp"
#include "campaign/settings/news.hpp"
#include "campaign/spellbook/events.hpp"
#include "campaign/state/history.hpp"
#include "campaign/state/play_events.hpp"
#include "campaign/talk/news.hpp"
#include "campaign/tests/events.hpp"
#include "campaign/undo/news.hpp"

namespace asterism {

/// Milliseconds since 1970, UTC.
using Time = std::int64_t;

using Event =
    VariantOf<RosterEvents, PlayEvents, TypeList<PlayRestored>, TestEvents, SpellbookEvents, DiscoveryEvents>;

using News = VariantOf<SeatNews, SettingsNews, CharacterNews, HandNews, RestNews, CastingNews, UndoNews,
                       ArtifactNews, TalkNews, TestNews, SpellbookNews, DiscoveryNews>;

/// A piece of news as one audience hears it.
struct Telling {
  Audience audience;
  std::string text;
  News news;
  ASTERISM_STORED(audience, text, news)
};

/// The tellings of one happening, the fullest first. A seat hears the first whose audience it is in.
using Announcement = std::vector<Telling>;

struct Entry {
  EntryId id;
  Time at = 0;
  SeatId seat;
  std::string command;    ///< the id that the seat gave its command, if it gave one
  bool undoable = false;  ///< it changed `Play`, and its first announcement says how
  std::vector<Event> events;
  std::vector<Announcement> announcements;
  std::vector<Paper> papers;
  ASTERISM_STORED(id, at, seat, command, undoable, events, announcements, papers)
};

}  // namespace asterism
