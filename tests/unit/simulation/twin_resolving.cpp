#include "simulation/twin_resolving.hpp"

#include "simulation/each.hpp"

namespace asterism {

void change_resolutions(Resolutions& resolutions, const Watched& watched, bool shows_blows) {
  each<Resolution>(resolutions, [&](Resolution& resolution) {
    SpellCaster& caster = resolution.caster;
    const bool is_ours = caster.character && watched.is_ours(*caster.character);
    if (!is_ours && !resolution.known_to_all) resolution.spell = "Twin's Secret";
    if (shows_blows) return;
    if (!is_ours && !caster.is_played) caster.figures = {caster.figures.level, 9, 19, 29};
    for (Strike& strike : resolution.strikes) {
      if (strike.hidden) strike.name = "A twin's lurker";
      if (!strike.is_played && strike.save_bonus) strike.save_bonus = 19;
      if (!is_ours) strike.taken += 1;
    }
  });
}

Spell lookalike_of(const Spell& spell) {
  Spell twin = spell;
  twin.name = "Twin's Lookalike";
  twin.digest = "A twin's words.";
  if (const SpellNumbers* numbers = numbers_of(spell)) twin.numbers = *numbers;
  return twin;
}

}  // namespace asterism
