// The choices that bear on every game. The first value of each is the default.
#pragma once

#include <string>
#include <vector>

#include "table/core/sheet.hpp"

namespace asterism {

ASTERISM_ENUM(Switch, off, on)

/// Whether the players' invite gives new seats. Spectators can always come, and a lost seat be claimed.
ASTERISM_ENUM(Newcomers, welcome, turned_away)

struct TableSettings {
  Numbering numbering = Numbering::marseille;
  std::vector<std::string> attributes = usual_attributes();
  Newcomers newcomers = Newcomers::welcome;
  ASTERISM_SHOWN(numbering, attributes, newcomers)

  void tidy();
};

/// Refuses an attribute that the campaign does not have, and names those that it does.
void require_attribute(const TableSettings& settings, const std::string& attribute);

}  // namespace asterism
