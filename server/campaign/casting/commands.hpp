// Casting a spell. An answer that names a `stage` is refused if the cast has moved on.
// A `roll` is the face of a real d20, for tables that roll their own.
#pragma once

#include <optional>
#include <string>

#include "campaign/casting/cast.hpp"
#include "campaign/who.hpp"

namespace asterism {

class Turn;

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
  ASTERISM_SHOWN(character, target, focus, fulcrum, cathexis, focus_as, fulcrum_as, source)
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
  ASTERISM_SHOWN(cast, detail, target, stage)
};

struct RedirectCast {
  static constexpr std::string_view type = "cast.redirect";
  static constexpr Who who = Who::player;
  CastId cast;
  std::string target;
  std::optional<int> roll;
  std::optional<Stage> stage;
  ASTERISM_SHOWN(cast, target, roll, stage)
};

struct CancelCast {
  static constexpr std::string_view type = "cast.cancel";
  static constexpr Who who = Who::player;
  CastId cast;
  std::optional<int> roll;
  std::optional<Stage> stage;
  ASTERISM_SHOWN(cast, roll, stage)
};

struct ChannelCast {
  static constexpr std::string_view type = "cast.channel";
  static constexpr Who who = Who::player;
  CastId cast;
  Nullable<std::string> target;  ///< null for harmlessly away
  std::optional<int> roll;
  std::optional<Stage> stage;
  ASTERISM_SHOWN(cast, target, roll, stage)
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

/// Finds a true asterism for a spell and shows it, touching no pile.
struct CastAsNpc {
  static constexpr std::string_view type = "npc.cast";
  static constexpr Who who = Who::dm;
  std::string caster;
  std::string spell;
  std::optional<std::string> target;
  std::optional<bool> withheld;  ///< the cards are shown, and the spell is not named
  std::optional<bool> secret;    ///< nothing is shown
  ASTERISM_SHOWN(caster, spell, target, withheld, secret)
};

using CastingCommands = TypeList<BeginCast, RevealCast, CompleteCast, RedirectCast, CancelCast, ChannelCast,
                                 VoidCast, AdjustCast, RewindCast, CastAsNpc>;

void decide(Turn& turn, const BeginCast& command);
void decide(Turn& turn, const RevealCast& command);
void decide(Turn& turn, const CompleteCast& command);
void decide(Turn& turn, const RedirectCast& command);
void decide(Turn& turn, const CancelCast& command);
void decide(Turn& turn, const ChannelCast& command);
void decide(Turn& turn, const VoidCast& command);
void decide(Turn& turn, const AdjustCast& command);
void decide(Turn& turn, const RewindCast& command);
void decide(Turn& turn, const CastAsNpc& command);

}  // namespace asterism
