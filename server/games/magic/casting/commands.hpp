// Casting a spell. An answer that names a `stage` is refused if the cast has moved on.
// A `roll` is the face of a real d20, for tables that roll their own, and `cards` are those of a check drawn
// from a real deck. `targets` are foes and characters, beside a `target` in words or in its place.
#pragma once

#include <optional>
#include <string>

#include "games/magic/core/cast.hpp"
#include "games/magic/spells/spell.hpp"
#include "table/core/game.hpp"

namespace asterism {

struct BeginCast {
  static constexpr std::string_view type = "cast.begin";
  static constexpr Who who = Who::player;
  CharacterId character;
  std::optional<std::string> target;  ///< needed from the hand; artifacts are aimed last
  Card focus;
  Card fulcrum;
  Card cathexis;
  std::optional<Card> focus_as;
  std::optional<Card> fulcrum_as;
  std::optional<Source> source;  ///< the hand, if the campaign has hands
  std::optional<std::vector<FighterId>> targets;
  std::optional<CharacterId> lender;  ///< whose card is one of the three
  ASTERISM_SHOWN(character, target, focus, fulcrum, cathexis, focus_as, fulcrum_as, source, targets, lender)
};

/// A gap in the list needs a spell or a fizzle, and the list keeps the answer.
struct RevealCast {
  static constexpr std::string_view type = "cast.reveal";
  static constexpr Who who = Who::dm;
  CastId cast;
  std::optional<std::string> spell;
  std::optional<bool> fizzle;
  std::optional<bool> remember;  ///< writes a swap to the list
  std::optional<Stage> stage;
  ASTERISM_SHOWN(cast, spell, fizzle, remember, stage)
};

/// Also declines to channel.
struct CompleteCast {
  static constexpr std::string_view type = "cast.complete";
  static constexpr Who who = Who::player;
  CastId cast;
  std::optional<std::string> detail;
  std::optional<std::string> target;  ///< for artifacts only
  std::optional<Stage> stage;
  std::optional<std::vector<FighterId>> targets;
  ASTERISM_SHOWN(cast, detail, target, stage, targets)
};

struct RedirectCast {
  static constexpr std::string_view type = "cast.redirect";
  static constexpr Who who = Who::player;
  CastId cast;
  std::optional<std::string> target;
  std::optional<int> roll;
  std::optional<Stage> stage;
  std::optional<std::vector<FighterId>> targets;
  std::optional<TestCards> cards;
  ASTERISM_SHOWN(cast, target, roll, stage, targets, cards)
};

struct CancelCast {
  static constexpr std::string_view type = "cast.cancel";
  static constexpr Who who = Who::player;
  CastId cast;
  std::optional<int> roll;
  std::optional<Stage> stage;
  std::optional<TestCards> cards;
  ASTERISM_SHOWN(cast, roll, stage, cards)
};

struct ChannelCast {
  static constexpr std::string_view type = "cast.channel";
  static constexpr Who who = Who::player;
  CastId cast;
  Nullable<std::string> target;  ///< null, with no `targets`, for harmlessly away
  std::optional<int> roll;
  std::optional<Stage> stage;
  std::optional<std::vector<FighterId>> targets;
  std::optional<TestCards> cards;
  ASTERISM_SHOWN(cast, target, roll, stage, targets, cards)
};

/// Returns the cards. A player can do so only before the reveal.
struct VoidCast {
  static constexpr std::string_view type = "cast.void";
  static constexpr Who who = Who::player;
  CastId cast;
  std::optional<Stage> stage;
  ASTERISM_SHOWN(cast, stage)
};

/// Sets the bonus and the edge of this cast's checks; one left out is cleared.
struct AdjustCast {
  static constexpr std::string_view type = "cast.adjust";
  static constexpr Who who = Who::dm;
  CastId cast;
  std::optional<int> bonus;
  std::optional<Edge> edge;
  std::optional<Stage> stage;
  ASTERISM_SHOWN(cast, bonus, edge, stage)
};

/// Winds one cast back a stage, and touches nothing else.
struct RewindCast {
  static constexpr std::string_view type = "cast.rewind";
  static constexpr Who who = Who::dm;
  CastId cast;
  std::optional<Stage> stage;
  ASTERISM_SHOWN(cast, stage)
};

/// Shows a true asterism for a spell, touching no pile. A caster lays the same cards for it each time.
struct CastAsNpc {
  static constexpr std::string_view type = "npc.cast";
  static constexpr Who who = Who::dm;
  std::string caster;
  std::string spell;
  std::optional<std::string> target;
  std::optional<bool> withheld;  ///< the cards are shown, and the spell is not named
  std::optional<bool> secret;    ///< nothing is shown
  std::optional<std::vector<FighterId>> targets;
  std::optional<FighterId> fighter;  ///< the caster, if at the table: a lasting spell is then theirs
  // Unless given, the villain's, a character's own, or 13 and 5. The attack bonus is 8 less than the DC.
  std::optional<int> dc;
  std::optional<int> level;
  ASTERISM_SHOWN(caster, spell, target, withheld, secret, targets, fighter, dc, level)
};

using CastingCommands = TypeList<BeginCast, RevealCast, CompleteCast, RedirectCast, CancelCast, ChannelCast,
                                 VoidCast, AdjustCast, RewindCast, CastAsNpc>;

void decide(Decision& decision, const BeginCast& command);
void decide(Decision& decision, const RevealCast& command);
void decide(Decision& decision, const CompleteCast& command);
void decide(Decision& decision, const RedirectCast& command);
void decide(Decision& decision, const CancelCast& command);
void decide(Decision& decision, const ChannelCast& command);
void decide(Decision& decision, const VoidCast& command);
void decide(Decision& decision, const AdjustCast& command);
void decide(Decision& decision, const RewindCast& command);
void decide(Decision& decision, const CastAsNpc& command);

// What the table is told of casts. A `spell` is there only for those who may know it.

ASTERISM_ENUM(Attempt, redirect, cancel, channel)
ASTERISM_ENUM(CastOutcome, cast, cancelled, fizzled, voided)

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
  Cards inverted;                 ///< as laid
  std::optional<bool> discovery;  ///< true if those who are told the spell had not seen these cards cast it
  std::optional<CharacterId> lender;
  std::optional<Corner> lent;
  ASTERISM_SHOWN(cast, character, outcome, source, laying, target, spell, detail, inverted, discovery, lender,
                 lent)
};

struct NpcCast {
  static constexpr std::string_view type = "npc.cast";
  static constexpr Topic topic = Topic::magic;
  std::string caster;
  Asterism asterism;
  std::optional<std::string> target;
  std::optional<SpellName> spell;
  Cards inverted;
  bool withheld = false;       ///< only the DM is told the spell
  bool secret = false;         ///< only the DM is told anything
  std::optional<CastId> cast;  ///< for `spell.resolve`
  std::optional<bool> unseen;  ///< the caster is hidden, and only the DM is told who it is
  ASTERISM_SHOWN(caster, asterism, target, spell, inverted, withheld, secret, cast, unseen)
};

/// A hidden NPC's attack, as its target knows it.
struct SpellFelt {
  static constexpr std::string_view type = "spell.felt";
  static constexpr Topic topic = Topic::magic;
  CharacterId character;
  ASTERISM_SHOWN(character)
};

using CastingNews =
    TypeList<CastBegan, CastRevealed, CastChecked, CastChanged, CastEnded, NpcCast, SpellFelt>;

}  // namespace asterism
