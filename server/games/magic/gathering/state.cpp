#include "games/magic/gathering/state.hpp"

#include "games/fight/fighting.hpp"
#include "games/magic/core/settings.hpp"

namespace asterism {

std::optional<SpentOn> round_spent_on(const StateReader& state, const CharacterId& character) {
  if (state.get<MagicSettings>().gathering == Switch::off) return std::nullopt;
  const std::optional<std::int64_t> round = round_serial(state);
  const auto& spent = state.standing<RoundsSpent>(character);
  if (round == spent.gathered_in) return SpentOn::gathering;
  if (round == spent.cast_in) return SpentOn::casting;
  return std::nullopt;
}

}  // namespace asterism
