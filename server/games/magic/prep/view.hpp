// What the DM prepares with: the parcels, and how near the party is to a spell.
#pragma once

#include <string>
#include <vector>

#include "games/magic/core/cast.hpp"
#include "games/magic/prep/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

struct ParcelView {
  ParcelId id;
  ParcelContents contents;  ///< it may name pages of lore that have been destroyed since
  bool given = false;
  ASTERISM_SHOWN(id, contents, given)
};

std::vector<ParcelView> parcels_view(const Viewer& viewer);

struct PrepSections {
  Section<parcels_view> parcels;
  ASTERISM_SHOWN(parcels)
};

/// One asterism of a spell, as it stands for a hand or a satchel.
struct WayToSpell {
  Asterism asterism;
  Cards lacks;         ///< none if it can be laid now
  bool taken = false;  ///< a card that it lacks is in another hand, so `hand.give` would be refused
  bool known = false;  ///< the character's journal names its spell
  ASTERISM_SHOWN(asterism, lacks, taken, known)
};

struct CasterReach {
  CharacterId character;
  Source source = Source::hand;
  std::vector<WayToSpell> ways;  ///< a few of the nearest, and the nearest that is not `taken`
  ASTERISM_SHOWN(character, source, ways)
};

struct SpellReach {
  std::vector<CasterReach> casters;  ///< the nearest first; none if no asterism casts the spell
  ASTERISM_SHOWN(casters)
};

/// How far each hand and each satchel of the party is from a spell.
struct ReachQuery {
  static constexpr std::string_view type = "list.reach";
  static constexpr Who who = Who::dm;
  using Answer = SpellReach;
  std::string name;
  ASTERISM_SHOWN(name)
};

using PrepQueries = TypeList<ReachQuery>;

SpellReach answer(const Viewer& viewer, const DocumentStore& documents, const ReachQuery& query);

}  // namespace asterism
