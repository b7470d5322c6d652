#pragma once

#include <optional>
#include <string>

#include "table/core/decision.hpp"

namespace asterism {

/// Whoever is told something: one character, or the party.
struct Listener {
  CharacterId id;
  std::string name;
  Audience audience;
};

/// Nobody in particular is the party.
Listener listener(const Decision& decision, const std::optional<CharacterId>& character);

/// The same, for something that one character passes on. Sharing names both sides, so neither may be hidden.
Listener confidant_of(const Decision& decision, const Character& teller,
                      const std::optional<CharacterId>& character);

}  // namespace asterism
