#include "games/magic/resolving/state.hpp"

#include <initializer_list>

#include "games/fight/core/limits.hpp"
#include "games/fight/fighting.hpp"
#include "games/magic/spells/built_in.hpp"

namespace asterism {

void ResolutionPut::apply_to(Resolutions& resolutions) const {
  resolutions.put(resolution);
}

void ResolutionPutAway::apply_to(Resolutions& resolutions) const {
  resolutions.edit(cast, [](Resolution& resolution) { resolution.shown = false; });
}

void ResolutionErased::apply_to(Resolutions& resolutions) const {
  resolutions.erase(cast);
}

void check_resolutions(const Resolutions& resolutions) {
  const auto require_sane = [](std::initializer_list<int> numbers) {
    constexpr int largest = 100 * limits::hit_points;
    for (const int number : numbers)
      require(number >= -largest && number <= largest, Code::damaged, "A spell's result is absurd.");
  };
  for (const Resolution& resolution : resolutions) {
    const Spell* built_in = find_built_in(resolution.spell);
    require((built_in != nullptr && built_in->numbers == resolution.numbers) ||
                checked_numbers(resolution.numbers, resolution.spell) == resolution.numbers,
            Code::damaged, "A spell's numbers are not as they were checked.");
    const CasterFigures& figures = resolution.caster.figures;
    require_sane({figures.modifier, figures.attack, figures.dc, resolution.drained});
    for (const Strike& strike : resolution.strikes) {
      require_sane({strike.attack.value_or(0), strike.save.value_or(0), strike.save_bonus.value_or(0),
                    strike.healing, strike.ruled.value_or(0), strike.taken, strike.change});
      for (const Damage& damage : strike.blow) require_sane({damage.amount});
    }
  }
}

bool can_strike_again(const StateReader& state, const Resolution& resolution) {
  return resolution.numbers.later && find_effect(state, resolution.effect()) != nullptr;
}

}  // namespace asterism
