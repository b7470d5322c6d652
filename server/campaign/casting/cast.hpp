// A spell between the laying of its cards and their burning.
#pragma once

#include <optional>
#include <string>

#include "magic/check.hpp"
#include "magic/laying.hpp"
#include "magic/sheet.hpp"

namespace asterism {

using CastId = Id<struct CastTag>;

/// `laid` waits for the DM, `revealed` for the caster's choice, and `erupting` follows a failed cancel.
ASTERISM_ENUM(Stage, laid, revealed, erupting)
ASTERISM_ENUM(Source, hand, satchel)

struct Cast {
  CastId id;
  CharacterId character;
  Source source = Source::hand;
  Stage stage = Stage::laid;
  Laying laying;
  std::optional<std::string> target;  ///< artifacts are aimed last
  std::optional<std::string> spell;   ///< from the reveal on
  bool new_discovery = false;
  int bonus = 0;
  std::optional<Edge> edge;
  std::optional<CheckResult> failed_cancel;
  ASTERISM_STORED(id, character, source, stage, laying, target, spell, new_discovery, bonus, edge,
                  failed_cancel)
};

/// To redirect or cancel.
CheckTerms casting_check(const Cast& cast, const CharacterSheet& sheet);
CheckTerms channelling_check(const Cast& cast, const CharacterSheet& sheet);

}  // namespace asterism
