// A seat's view of the campaign, in sections that each replace their last copy whole.
#pragma once

#include <string>
#include <vector>

#include "campaign/settings.hpp"
#include "campaign/undo.hpp"
#include "table/core/viewer.hpp"

namespace asterism {

struct CharacterView : JoinedFrom<Games::CharacterFacts> {};

/// What the DM's undo would take back.
struct UndoView {
  EntryId step;
  std::string text;
  std::vector<SeatId> seen_by;  ///< besides the DM
  ASTERISM_SHOWN(step, text, seen_by)
};

Settings settings_view(const Viewer& viewer);
std::vector<CharacterView> characters_view(const Viewer& viewer);
Nullable<UndoView> undo_view(const Viewer& viewer);

/// Those that cut across the games.
struct CampaignSections {
  Section<settings_view> settings;
  Section<characters_view> characters;
  Section<undo_view> undo;
  ASTERISM_SHOWN(settings, characters, undo)
};

struct View : JoinedFrom<TypeList<CampaignSections>, Games::Sections> {};

View view_of(const Viewer& viewer);

}  // namespace asterism
