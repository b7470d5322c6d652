// What a seat sees of pending casts.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/magic/core/cast.hpp"
#include "games/magic/spells/spell.hpp"
#include "table/core/game.hpp"

namespace asterism {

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
  std::optional<std::vector<FighterId>> targets;
  Inline<Laying> laying;
  int dc = 0;
  int bonus = 0;
  std::optional<Stakes> casting_check;  ///< to redirect or cancel
  std::optional<Stakes> channelling_check;
  std::optional<CheckResult> failed_cancel;
  std::optional<CharacterId> lender;
  std::optional<Corner> lent;

  // For the DM, and after the reveal for the caster and a lender.
  std::optional<Spell> spell;
  std::optional<std::string> figures;    ///< "Dexterity save, DC 14, 8d6 fire, half on a save"
  std::optional<std::string> would_end;  ///< what the caster is concentrating on, if this needs it too
  std::optional<std::vector<std::string>> defaults;
  std::optional<bool> new_discovery;

  // For the DM. With no spell and no fizzle, the list has a gap.
  std::optional<bool> fizzles;
  std::optional<Cards> inverts;

  ASTERISM_SHOWN(id, character, stage, source, target, targets, laying, dc, bonus, casting_check,
                 channelling_check, failed_cancel, lender, lent, spell, figures, would_end, defaults,
                 new_discovery, fizzles, inverts)
};

std::vector<CastView> casts_view(const Viewer& viewer);

struct CastSections {
  Section<casts_view> casts;
  ASTERISM_SHOWN(casts)
};

}  // namespace asterism
