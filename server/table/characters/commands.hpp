// Making, editing and retiring characters.
#pragma once

#include <optional>
#include <string>

#include "table/core/game.hpp"
#include "table/core/roster.hpp"
#include "table/core/sheet.hpp"

namespace asterism {

/// A player can have one character of their own making at a time; the DM, any number. Unless it is a player's
/// second or later, it is dealt its hand.
struct CreateCharacter {
  static constexpr std::string_view type = "character.create";
  static constexpr Who who = Who::player;
  std::string name;
  std::optional<std::string> class_;
  std::optional<int> level;
  Scores abilities;            ///< an attribute left out is 10
  std::optional<SeatId> seat;  ///< the DM's to give
  std::optional<bool> hidden;  ///< likewise, for an NPC
  std::optional<bool> enemy;   ///< likewise
  ASTERISM_SHOWN(name, class_, level, abilities, seat, hidden, enemy)
};

struct UpdateCharacter {
  static constexpr std::string_view type = "character.update";
  static constexpr Who who = Who::player;
  CharacterId character;
  std::optional<std::string> name;
  std::optional<std::string> class_;  ///< empty for none
  std::optional<int> level;
  std::optional<Scores> abilities;     ///< only those that change
  std::optional<Overrides> overrides;  ///< the DM's to give; replaces them all
  ASTERISM_SHOWN(character, name, class_, level, abilities, overrides)
};

/// Its hand is discarded. All else that it has is kept.
struct RetireCharacter {
  static constexpr std::string_view type = "character.retire";
  static constexpr Who who = Who::player;
  CharacterId character;
  std::optional<bool> fallen;
  ASTERISM_SHOWN(character, fallen)
};

/// A fallen or retired character comes back, with what it still has and a fresh hand.
struct ReturnCharacter {
  static constexpr std::string_view type = "character.return";
  static constexpr Who who = Who::dm;
  CharacterId character;
  ASTERISM_SHOWN(character)
};

struct AssignCharacter {
  static constexpr std::string_view type = "character.assign";
  static constexpr Who who = Who::dm;
  CharacterId character;
  SeatId seat;
  ASTERISM_SHOWN(character, seat)
};

/// A hidden NPC draws from a deck of its own, so hiding or showing one deals it a new hand.
struct HideCharacter {
  static constexpr std::string_view type = "character.hide";
  static constexpr Who who = Who::dm;
  CharacterId character;
  bool hidden = false;
  ASTERISM_SHOWN(character, hidden)
};

/// An enemy has a deck of its own and no part in rests, so a change of sides in sight deals a new hand.
struct ChangeSides {
  static constexpr std::string_view type = "character.side";
  static constexpr Who who = Who::dm;
  CharacterId character;
  bool enemy = false;
  ASTERISM_SHOWN(character, enemy)
};

using CharacterCommands = TypeList<CreateCharacter, UpdateCharacter, RetireCharacter, ReturnCharacter,
                                   AssignCharacter, HideCharacter, ChangeSides>;

void decide(Decision& decision, const CreateCharacter& command);
void decide(Decision& decision, const UpdateCharacter& command);
void decide(Decision& decision, const RetireCharacter& command);
void decide(Decision& decision, const ReturnCharacter& command);
void decide(Decision& decision, const AssignCharacter& command);
void decide(Decision& decision, const HideCharacter& command);
void decide(Decision& decision, const ChangeSides& command);

// What the table is told of its characters.

struct CharacterCreated {
  static constexpr std::string_view type = "character.created";
  static constexpr Topic topic = Topic::table;
  CharacterId character;
  ASTERISM_SHOWN(character)
};

struct CharacterUpdated {
  static constexpr std::string_view type = "character.updated";
  static constexpr Topic topic = Topic::table;
  static constexpr Shelf shelf = Shelf::sheet;
  CharacterId character;
  std::optional<int> level;  ///< if it rose
  ASTERISM_SHOWN(character, level)
};

struct CharacterReturned {
  static constexpr std::string_view type = "character.returned";
  static constexpr Topic topic = Topic::table;
  static constexpr Shelf shelf = Shelf::sheet;
  CharacterId character;
  ASTERISM_SHOWN(character)
};

/// To the players, an NPC that the DM hides has left too.
struct CharacterRetired {
  static constexpr std::string_view type = "character.retired";
  static constexpr Topic topic = Topic::table;
  CharacterId character;
  std::optional<bool> fallen;
  ASTERISM_SHOWN(character, fallen)
};

using CharacterNews = TypeList<CharacterCreated, CharacterUpdated, CharacterRetired, CharacterReturned>;

}  // namespace asterism
