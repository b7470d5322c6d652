// The choices that bear on every game. The first value of each is the default.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "table/core/sheet.hpp"

namespace asterism {

class StateReader;

ASTERISM_ENUM(Switch, off, on)

/// Whether the players' invite gives new seats. Spectators can always come, and a lost seat be claimed.
ASTERISM_ENUM(Newcomers, welcome, turned_away)

/// With `real`, people hold a deck of their own, and say what they lay or draw.
ASTERISM_ENUM(CardSource, dealt, real)

struct TableSettings {
  Numbering numbering = Numbering::marseille;
  std::vector<std::string> attributes = usual_attributes();
  Newcomers newcomers = Newcomers::welcome;
  /// For those that were renamed. An attribute keeps its id, and with it its scores and its part in casting.
  std::map<std::string, std::string> attribute_titles;
  CardSource cards = CardSource::dealt;
  ASTERISM_SHOWN(numbering, attributes, newcomers, attribute_titles, cards)

  std::string title_of(const std::string& attribute) const;
  void tidy();
};

bool uses_real_cards(const StateReader& state);

/// Refuses an attribute that the campaign does not have, and names those that it does.
void require_attribute(const TableSettings& settings, const std::string& attribute);

}  // namespace asterism
