// What a seat sees of character sheets.
#pragma once

#include <string>
#include <vector>

#include "table/core/game.hpp"
#include "table/core/roster.hpp"

namespace asterism {

struct SheetFacts {
  CharacterId id;
  SeatId seat;
  std::string name;
  Nullable<std::string> class_;
  int level = 0;
  Scores abilities;
  bool hidden = false;
  Overrides overrides;
  std::optional<bool> enemy;
  ASTERISM_SHOWN(id, seat, name, class_, level, abilities, hidden, overrides, enemy)

  static SheetFacts of(const Viewer& viewer, const Character& character);
};

/// A character that has fallen or retired.
struct DepartedView {
  CharacterId id;
  SeatId seat;
  std::string name;
  Nullable<std::string> class_;
  int level = 0;
  Scores abilities;
  bool hidden = false;
  bool fallen = false;
  ASTERISM_SHOWN(id, seat, name, class_, level, abilities, hidden, fallen)
};

/// In the order they were made.
std::vector<DepartedView> departed_view(const Viewer& viewer);

struct AttributeView {
  std::string id;
  std::string title;
  ASTERISM_SHOWN(id, title)
};

std::vector<AttributeView> attributes_view(const Viewer& viewer);

struct SheetSections {
  Section<attributes_view> attributes;
  Section<departed_view> departed;
  ASTERISM_SHOWN(attributes, departed)
};

}  // namespace asterism
