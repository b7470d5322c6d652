// A pending cast in a rule's hands: finding it, and bringing it to an end.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>

#include "campaign/turn.hpp"

namespace asterism {

struct Pending {
  Cast cast;
  const Character& caster;
};

/// Refuses unless this seat may answer the cast, and the cast is at one of `stages` and at the stage that
/// the sender `saw`.
Pending pending_cast(const Turn& turn, const CastId& id, std::optional<Stage> saw,
                     std::initializer_list<Stage> stages);

std::string checked_target(const std::string& target);

/// All three cards burn. With no target, the spell goes harmlessly away.
void go_off(Turn& turn, const Pending& pending, const std::optional<std::string>& target,
            const std::optional<std::string>& detail = std::nullopt);
/// All three cards burn, and nothing happens.
void fizzle(Turn& turn, const Pending& pending);
/// Only the cathexis burns.
void choke_back(Turn& turn, const Pending& pending);
/// Nothing burns.
void take_back(Turn& turn, const Pending& pending);

}  // namespace asterism
