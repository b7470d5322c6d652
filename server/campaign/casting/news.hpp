// What the table is told of casts. A `spell` is there only for those who may know it.
#pragma once

#include <optional>
#include <string>

#include "campaign/casting/cast.hpp"
#include "campaign/topic.hpp"
#include "spells/spell.hpp"

namespace asterism {

ASTERISM_ENUM(Attempt, redirect, cancel, channel)
ASTERISM_ENUM(CastOutcome, cast, cancelled, fizzled, voided)

/// As much of a spell as the chronicle keeps.
struct SpellName {
  std::string name;
  std::optional<int> level;
  std::string school;
  ASTERISM_SHOWN(name, level, school)

  static SpellName of(const Spell& spell) { return {spell.name, spell.level, spell.school}; }
};

struct CastBegan {
  static constexpr std::string_view type = "cast.began";
  static constexpr Topic topic = Topic::magic;
  CastId cast;
  CharacterId character;
  Laying laying;
  std::optional<std::string> target;
  ASTERISM_SHOWN(cast, character, laying, target)
};

struct CastRevealed {
  static constexpr std::string_view type = "cast.revealed";
  static constexpr Topic topic = Topic::magic;
  CastId cast;
  CharacterId character;
  std::optional<SpellName> spell;
  ASTERISM_SHOWN(cast, character, spell)
};

struct CastChecked {
  static constexpr std::string_view type = "cast.checked";
  static constexpr Topic topic = Topic::magic;
  CastId cast;
  CharacterId character;
  Attempt attempt = Attempt::redirect;
  CheckResult check;
  ASTERISM_SHOWN(cast, character, attempt, check)
};

/// The DM gave a bonus or wound it back.
struct CastChanged {
  static constexpr std::string_view type = "cast.changed";
  static constexpr Topic topic = Topic::magic;
  CastId cast;
  CharacterId character;
  ASTERISM_SHOWN(cast, character)
};

struct CastEnded {
  static constexpr std::string_view type = "cast.ended";
  static constexpr Topic topic = Topic::magic;
  CastId cast;
  CharacterId character;
  CastOutcome outcome = CastOutcome::cast;
  Source source = Source::hand;
  Laying laying;
  Nullable<std::string> target;
  std::optional<SpellName> spell;
  std::optional<std::string> detail;
  Cards inverted;  ///< as laid
  ASTERISM_SHOWN(cast, character, outcome, source, laying, target, spell, detail, inverted)
};

struct NpcCast {
  static constexpr std::string_view type = "npc.cast";
  static constexpr Topic topic = Topic::magic;
  std::string caster;
  Asterism asterism;
  std::optional<std::string> target;
  std::optional<SpellName> spell;
  Cards inverted;
  bool withheld = false;  ///< only the DM is told the spell
  bool secret = false;    ///< only the DM is told anything
  ASTERISM_SHOWN(caster, asterism, target, spell, inverted, withheld, secret)
};

using CastingNews = TypeList<CastBegan, CastRevealed, CastChecked, CastChanged, CastEnded, NpcCast>;

}  // namespace asterism
