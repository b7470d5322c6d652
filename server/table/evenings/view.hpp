// What a seat sees of stand-ins, of its own bookmark, and of the DM's notes.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "table/core/game.hpp"
#include "table/evenings/state.hpp"

namespace asterism {

/// By the absent seat.
std::map<SeatId, SeatId> stand_ins_view(const Viewer& viewer);
Bookmark bookmark_view(const Viewer& viewer);

struct EveningSections {
  Section<stand_ins_view> stand_ins;
  Section<bookmark_view> bookmark;
  ASTERISM_SHOWN(stand_ins, bookmark)
};

struct EveningNotes {
  std::string shared;
  std::optional<std::string> secret;  ///< for the DM
  ASTERISM_SHOWN(shared, secret)
};

/// The latest that were written on any time from `began` to `ended`.
struct EveningNotesQuery {
  static constexpr std::string_view type = "evening.notes";
  static constexpr Who who = Who::anyone;
  using Answer = EveningNotes;
  Time began = 0;
  Time ended = 0;
  ASTERISM_SHOWN(began, ended)
};

EveningNotes answer(const Viewer& viewer, const DocumentStore& documents, const EveningNotesQuery& query);

}  // namespace asterism
