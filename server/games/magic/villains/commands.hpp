// Making a villain's signature spells ready. `npc.cast` casts them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/magic/villains/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

struct ChosenSignature {
  std::string spell;
  std::optional<Asterism> asterism;  ///< unless given, the cards that it has, or else any that cast it
  std::optional<Showing> showing;    ///< unless given, the cards alone
  ASTERISM_SHOWN(spell, asterism, showing)
};

/// Takes the place of the villain of that name, if there is one.
struct WriteVillain {
  static constexpr std::string_view type = "villain.write";
  static constexpr Who who = Who::dm;
  std::string name;
  std::vector<ChosenSignature> spells;
  std::optional<int> dc;
  std::optional<int> level;
  std::optional<std::string> replaces;  ///< its name until now
  ASTERISM_SHOWN(name, spells, dc, level, replaces)
};

struct RemoveVillain {
  static constexpr std::string_view type = "villain.remove";
  static constexpr Who who = Who::dm;
  std::string name;
  ASTERISM_SHOWN(name)
};

using VillainCommands = TypeList<WriteVillain, RemoveVillain>;

void decide(Decision& decision, const WriteVillain& command);
void decide(Decision& decision, const RemoveVillain& command);

struct VillainChanged {
  static constexpr std::string_view type = "villain.changed";
  static constexpr Topic topic = Topic::magic;
  std::string name;
  ASTERISM_SHOWN(name)
};

using VillainNews = TypeList<VillainChanged>;

}  // namespace asterism
