// What the table is told of its characters.
#pragma once

#include "campaign/topic.hpp"
#include "magic/sheet.hpp"

namespace asterism {

struct CharacterCreated {
  static constexpr std::string_view type = "character.created";
  static constexpr Topic topic = Topic::table;
  CharacterId character;
  ASTERISM_SHOWN(character)
};

struct CharacterUpdated {
  static constexpr std::string_view type = "character.updated";
  static constexpr Topic topic = Topic::table;
  CharacterId character;
  ASTERISM_SHOWN(character)
};

/// To the players, an NPC that the DM hides has left too.
struct CharacterRetired {
  static constexpr std::string_view type = "character.retired";
  static constexpr Topic topic = Topic::table;
  CharacterId character;
  ASTERISM_SHOWN(character)
};

using CharacterNews = TypeList<CharacterCreated, CharacterUpdated, CharacterRetired>;

}  // namespace asterism
