// A spell between the laying of its cards and their burning.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/fight/core/terms.hpp"
#include "games/magic/core/check.hpp"
#include "games/magic/core/laying.hpp"
#include "table/core/sheet.hpp"
#include "table/core/state_reader.hpp"

namespace asterism {

using CastId = Id<struct CastTag>;

/// `laid` waits for the DM, `revealed` for the caster's choice, and `erupting` follows a failed cancel.
ASTERISM_ENUM(Stage, laid, revealed, erupting)
ASTERISM_ENUM(Source, hand, satchel)

/// What a spell is aimed at.
struct Targets {
  std::string words;
  std::vector<FighterId> fighters;  ///< those among them that are at the table
  ASTERISM_STORED(words, fighters)
};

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
  bool used_refill = false;  ///< the one kept from a long rest, which voiding the cast gives back
  std::vector<FighterId> targets;
  std::optional<CharacterId> lender;
  std::optional<Corner> lent;  ///< where the lender's card lies
  bool practised = false;      ///< the caster has mastered its family
  std::int64_t round = 0;      ///< the `round_serial` in which it was laid, where casters may gather
  ASTERISM_STORED(id, character, source, stage, laying, target, spell, new_discovery, bonus, edge,
                  failed_cancel, used_refill, targets, lender, lent, practised, round)

  /// The cards that the caster laid, which are all but a lent one.
  Cards own_cards() const;

  std::optional<Targets> aim() const {
    return target ? std::optional(Targets{*target, targets}) : std::nullopt;
  }
};

using Casts = std::vector<Cast>;

struct CastPut {
  static constexpr std::string_view type = "cast.put";
  Cast cast;
  ASTERISM_STORED(cast)

  void apply_to(Casts& casts) const;
};

struct CastErased {
  static constexpr std::string_view type = "cast.erased";
  CastId cast;
  ASTERISM_STORED(cast)

  void apply_to(Casts& casts) const;
};

using CastEvents = TypeList<CastPut, CastErased>;

/// Null if there is none.
const Cast* pending_cast_of(const Casts& casts, const CharacterId& character);
void require_no_cast(const StateReader& state, const Character& character);

/// To redirect or cancel.
CheckTerms casting_check(const Cast& cast, const CharacterSheet& sheet);
CheckTerms channelling_check(const Cast& cast, const CharacterSheet& sheet);

}  // namespace asterism
