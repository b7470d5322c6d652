// What a seat sees of hands, decks and pending casts.
#pragma once

#include <boost/container/flat_map.hpp>
#include <optional>
#include <string>
#include <vector>

#include "campaign/sight/viewer.hpp"
#include "campaign/state/parts.hpp"
#include "spells/spell.hpp"

namespace asterism {

struct DeckView {
  std::size_t pile = 0;
  std::size_t discard = 0;
  std::optional<Cards> discarded;  ///< for the DM
  ASTERISM_SHOWN(pile, discard, discarded)
};

/// A check that the caster may yet make.
struct Stakes {
  Inline<CheckTerms> terms;
  double chance = 0;
  std::optional<int> tarot_target;  ///< when checks are drawn
  ASTERISM_SHOWN(terms, chance, tarot_target)
};

struct CastView {
  CastId id;
  CharacterId character;
  Stage stage = Stage::laid;
  Source source = Source::hand;
  Nullable<std::string> target;
  Inline<Laying> laying;
  int dc = 0;
  int bonus = 0;
  std::optional<Stakes> casting_check;  ///< to redirect or cancel
  std::optional<Stakes> channelling_check;
  std::optional<CheckResult> failed_cancel;

  // For the DM, and after the reveal for the caster.
  std::optional<Spell> spell;
  std::optional<std::vector<std::string>> defaults;
  std::optional<bool> new_discovery;

  // For the DM. With no spell and no fizzle, the list has a gap.
  std::optional<bool> fizzles;
  std::optional<Cards> inverts;

  ASTERISM_SHOWN(id, character, stage, source, target, laying, dc, bonus, casting_check, channelling_check,
                 failed_cancel, spell, defaults, new_discovery, fizzles, inverts)
};

struct MagicSections {
  std::optional<boost::container::flat_map<CharacterId, Cards>> hands;
  std::optional<boost::container::flat_map<CharacterId, std::size_t>> hand_counts;
  std::optional<boost::container::flat_map<CharacterId, std::string>>
      obstacles;  ///< why a hand that it sees cannot cast
  std::optional<boost::container::flat_map<DeckId, DeckView>> decks;
  std::optional<std::vector<CastView>> casts;
  std::optional<std::vector<CharacterId>> free_refills;  ///< who has one left from a long rest
  ASTERISM_SHOWN(hands, hand_counts, obstacles, decks, casts, free_refills)
};

void fill_common(MagicSections& sections, const Viewer& viewer, Parts touched);
void fill_own(MagicSections& sections, const Viewer& viewer, Parts touched);

}  // namespace asterism
