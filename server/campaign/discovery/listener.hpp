#pragma once

#include <optional>
#include <string>

#include "campaign/turn.hpp"

namespace asterism {

/// Whoever is told something: one character, or the party.
struct Listener {
  CharacterId id;
  std::string name;
  Audience audience;
};

/// Nobody in particular is the party.
Listener listener(const Turn& turn, const std::optional<CharacterId>& character);

/// The same, for something that one character passes on. Sharing names both sides, so neither may be hidden.
Listener confidant_of(const Turn& turn, const Character& teller, const std::optional<CharacterId>& character);

}  // namespace asterism
