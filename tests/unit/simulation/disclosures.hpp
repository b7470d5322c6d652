// Who may send each command, and what it may let a seat learn. It is written from the rules, apart from the
// code that checks roles and builds views.
#pragma once

#include <set>

#include "simulation/senders.hpp"

namespace asterism {

/// One move, as it bears on a seat that is not the DM's.
struct Watched {
  const Move& move;
  const State& before;
  const State& after;
  SeatId watcher;

  /// The watcher's own, in play or departed, or one that they stand in for; before the move or after it.
  bool is_ours(const CharacterId& character) const;
  /// The same, with no standing in.
  bool is_our_own(const CharacterId& character) const;
  /// As its caster or its lender.
  bool takes_part_in(const Cast& cast) const;
  /// The cast that the command answers, if there is one.
  const Cast* cast() const;
};

enum Discloses : std::uint16_t {
  nothing = 0,
  /// The cards that are ours, or lie face up, once the move is made.
  new_cards = 1U << 0U,
  /// The cards that the command names.
  named_cards = 1U << 1U,
  /// The cards that chance picks.
  picked_cards = 1U << 2U,
  /// Whether the asterism is a gap or a fizzle, and to its caster the spell.
  ruling = 1U << 3U,
  /// The cards that invert, and under party discoveries the spell.
  ending = 1U << 4U,
  /// The asterism that an NPC lays, and its spell unless that is withheld.
  npc_cast = 1U << 5U,
  /// Parts of the list, to a caster who is dealt a first hand.
  starting_lore = 1U << 6U,
  /// Which step of play was the latest.
  latest_step = 1U << 7U,
  /// Whether the other side can still pay.
  their_gold = 1U << 8U,
  /// Who hits, saves, resists or goes first, which follows from the numbers of foes and characters.
  blows = 1U << 15U,
};

struct Disclosure {
  Sender sender;
  unsigned discloses = nothing;
  /// Whether the watcher may not even learn that the move was made. So it is, whatever the row, with any that
  /// is about a hidden NPC.
  bool (*is_hidden)(const Watched&) = nullptr;
};

/// Throws for a command that has no row.
const Disclosure& disclosure_of(std::string_view type);

bool is_hidden(const Watched& watched);

}  // namespace asterism
