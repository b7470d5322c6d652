// What a seat sees of spells that have gone off.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/magic/resolving/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

/// A spell that this seat may roll for: with `spell.resolve`, or `again` with `spell.repeat`.
struct ReadySpell {
  CastId cast;
  std::optional<CharacterId> character;
  std::string title;
  std::string figures;
  std::optional<bool> again;
  std::vector<FighterId> targets;
  int most_targets = 0;
  std::optional<int> attacks;
  std::optional<std::string> dice;  ///< whose total can be typed
  std::optional<int> totals;        ///< how many of those, if more than one
  ASTERISM_SHOWN(cast, character, title, figures, again, targets, most_targets, attacks, dice, totals)
};

struct AwaitedSave {
  CharacterId character;
  Ability ability = Ability::dex;
  ASTERISM_SHOWN(character, ability)
};

/// The DM's to change.
struct StrikeView {
  std::string name;
  std::string outcome;
  std::optional<std::string> note;  ///< a resistance with a condition
  Nullable<bool> hit;
  Nullable<bool> saved;
  std::optional<int> amount;  ///< if it harms or heals
  bool awaits_dm = false;
  ASTERISM_SHOWN(name, outcome, note, hit, saved, amount, awaits_dm)
};

struct StrikesView {
  bool attacks = false;
  bool saves = false;
  std::vector<StrikeView> strikes;
  ASTERISM_SHOWN(attacks, saves, strikes)
};

struct ResolutionView {
  CastId cast;
  std::optional<CharacterId> character;
  std::string title;
  std::optional<std::string> summary;
  std::vector<std::string> outcomes;
  std::vector<AwaitedSave> saves;
  std::optional<StrikesView> details;  ///< for the DM
  ASTERISM_SHOWN(cast, character, title, summary, outcomes, saves, details)
};

/// Those that have gone off, and wait for their dice.
std::vector<ReadySpell> ready_spells_view(const Viewer& viewer);
/// Those that can strike `again`. They pile up, so they are not sent anew with each spell that goes off.
std::vector<ReadySpell> lasting_spells_view(const Viewer& viewer);
std::vector<ResolutionView> resolutions_view(const Viewer& viewer);

struct ResolvingSections {
  Section<ready_spells_view> ready_spells;
  Section<lasting_spells_view> lasting_spells;
  Section<resolutions_view> resolutions;
  ASTERISM_SHOWN(ready_spells, lasting_spells, resolutions)
};

}  // namespace asterism
