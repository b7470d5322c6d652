// A pending cast in a rule's hands: finding it, and bringing it to an end.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>

#include "games/magic/core/cast.hpp"
#include "games/magic/core/settings.hpp"
#include "games/magic/spells/spellbook.hpp"
#include "table/core/decision.hpp"

namespace asterism {

struct Pending {
  Cast cast;
  const Character& caster;
};

/// Refuses unless this seat may answer the cast, and the cast is at one of `stages` and at the stage that
/// the sender `saw`.
Pending pending_cast(const Decision& decision, const CastId& id, std::optional<Stage> saw,
                     std::initializer_list<Stage> stages);

/// All three cards burn. With no target, the spell goes harmlessly away.
void go_off(Decision& decision, const Pending& pending, const std::optional<Targets>& aim,
            const std::optional<std::string>& detail = std::nullopt);
/// All three cards burn, and nothing happens.
void fizzle(Decision& decision, const Pending& pending);
/// Only the cathexis burns.
void choke_back(Decision& decision, const Pending& pending);
/// Nothing burns.
void take_back(Decision& decision, const Pending& pending);

}  // namespace asterism
