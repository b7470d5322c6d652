// What a seat sees of mastery: only that of the characters whose secrets it keeps.
#pragma once

#include <boost/container/flat_map.hpp>
#include <optional>
#include <string>
#include <vector>

#include "games/magic/mastery/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

struct CantripView {
  std::string name;
  std::optional<Purpose> purpose;
  std::string range;
  std::string digest;
  std::optional<std::string> figures;  ///< "Dexterity save, DC 14, 1d8 radiant"
  ASTERISM_SHOWN(name, purpose, range, digest, figures)
};

boost::container::flat_map<CharacterId, std::vector<CantripView>> cantrips_view(const Viewer& viewer);

struct MasterySections {
  Section<cantrips_view> cantrips;
  ASTERISM_SHOWN(cantrips)
};

struct FamilyProgress {
  Family family;
  int casts = 0;
  ASTERISM_SHOWN(family, casts)
};

struct MasteryProgress {
  int needed = casts_to_master_a_family;
  std::vector<FamilyProgress> families;  ///< those that have been cast from
  ASTERISM_SHOWN(needed, families)
};

/// How near a character is to each family's advantage.
struct MasteryQuery {
  static constexpr std::string_view type = "mastery";
  static constexpr Who who = Who::player;
  using Answer = MasteryProgress;
  CharacterId character;
  ASTERISM_SHOWN(character)
};

MasteryProgress answer(const Viewer& viewer, const DocumentStore& documents, const MasteryQuery& query);

}  // namespace asterism
