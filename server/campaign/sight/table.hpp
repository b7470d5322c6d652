// What a seat sees of the people and characters at the table.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/sight/viewer.hpp"
#include "campaign/state/parts.hpp"

namespace asterism {

struct CampaignView {
  std::string name;
  ASTERISM_SHOWN(name)
};

struct AttributeView {
  std::string id;
  std::string title;
  ASTERISM_SHOWN(id, title)
};

struct CharacterView {
  CharacterId id;
  SeatId seat;
  std::string name;
  Nullable<std::string> class_;
  int level = 0;
  Scores abilities;
  int hit_dice = 0;  ///< remaining, of as many as levels
  bool hidden = false;
  int hand_max = 0;
  Nullable<DeckId> deck;
  Cards innate;
  std::string casting_ability;
  int save_dc = 0;
  int attack_bonus = 0;
  Overrides overrides;
  std::optional<int> arcana_due;  ///< reminds the DM of a level at which the class may gain an arcanum
  ASTERISM_SHOWN(id, seat, name, class_, level, abilities, hit_dice, hidden, hand_max, deck, innate,
                 casting_ability, save_dc, attack_bonus, overrides, arcana_due)
};

struct RestView {
  RestKind kind = RestKind::short_;
  ASTERISM_SHOWN(kind)
};

/// What the DM's undo would take back.
struct UndoView {
  EntryId step;
  std::string text;
  std::vector<SeatId> seen_by;  ///< besides the DM
  ASTERISM_SHOWN(step, text, seen_by)
};

struct TableSections {
  std::optional<CampaignView> campaign;
  std::optional<Settings> settings;
  std::optional<std::vector<AttributeView>> attributes;
  std::optional<std::vector<CasterClass>> classes;
  std::optional<std::vector<Seat>> seats;
  std::optional<std::vector<CharacterView>> characters;
  std::optional<Nullable<RestView>> rest;
  std::optional<Nullable<UndoView>> undo;
  ASTERISM_SHOWN(campaign, settings, attributes, classes, seats, characters, rest, undo)
};

void fill_common(TableSections& sections, const Viewer& viewer, Parts touched);

}  // namespace asterism
