#include <algorithm>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "campaign/artifacts/goods.hpp"
#include "campaign/characters/commands.hpp"
#include "campaign/characters/sheets.hpp"
#include "campaign/hands/dealing.hpp"
#include "campaign/sight/viewer.hpp"
#include "campaign/tests/hooks.hpp"

namespace asterism {
namespace {

const Seat& seat_for_a_character(const Turn& turn, const SeatId& id) {
  const Seat& seat = turn.state().roster.seat(id);
  require(seat.role != Role::spectator, Code::illegal_move, seat.name,
          " is only watching, and cannot play a character.");
  return seat;
}

/// A player is held to the count of those that they can see, or the limit would betray the hidden.
void require_room(const Turn& turn) {
  const std::vector<const Character*> seen = Viewer(turn.state(), turn.seat()).characters();
  const auto is_own = [&](const Character* character) { return character->seat == turn.seat().id; };
  require(turn.is_dm() || std::none_of(seen.begin(), seen.end(), is_own), Code::forbidden,
          "You already have a character. The DM can give you another.");
  require(seen.size() < limits::characters, Code::limit_reached, "A campaign can have ", limits::characters,
          " characters at most. Retire one first.");
}

std::string arrival_of(const CharacterSheet& sheet) {
  if (sheet.class_.empty()) return text(sheet.name, " joins the story.");
  return text(sheet.name, ", a level ", sheet.level, " ", sheet.class_, ", joins the story.");
}

std::string change_between(const CharacterSheet& before, const CharacterSheet& after) {
  if (after.name != before.name) return text(before.name, " is now called ", after.name, ".");
  if (after.level != before.level) return text(after.name, " is now level ", after.level, ".");
  return text(after.name, "'s sheet is updated.");
}

/// Drops whatever waits for a character that the players will no longer see.
void leave_the_scene(Turn& turn, const Character& character) {
  require_no_cast(turn, character);
  drop_trades_of(turn, character.id);
  drop_tests_of(turn, character.id);
}

}  // namespace

void decide(Turn& turn, const CreateCharacter& command) {
  const bool hidden = command.hidden.value_or(false);
  const Seat& seat = seat_for_a_character(turn, command.seat.value_or(turn.seat().id));
  require(turn.is_dm() || (seat.id == turn.seat().id && !hidden), Code::forbidden,
          "Only the DM can make a character for someone else, or a hidden one.");
  require(!hidden || seat.role == Role::dm, Code::illegal_move,
          "Only the DM's own characters can be hidden.");
  require_room(turn);

  const CharacterSheet blank{.abilities = average_scores(turn.settings())};
  const UpdateCharacter details{
      .name = command.name, .class_ = command.class_, .level = command.level, .abilities = command.abilities};
  const Character character{{turn.chance().token()}, seat.id, edited(blank, details, turn.settings())};
  turn.record(CharacterPut{character});
  turn.record(StandingPut{character.id, {.hidden = hidden}});
  turn.announce(turn.onlookers_of(character), arrival_of(character.sheet), CharacterCreated{character.id});
  fit_hand(turn, character);
}

void decide(Turn& turn, const UpdateCharacter& command) {
  const Character& before = turn.own_character(command.character);
  require(turn.is_dm() || !command.overrides, Code::forbidden,
          "Only the DM can override a class's hand and arcana.");
  const Character after{before.id, before.seat, edited(before.sheet, command, turn.settings())};
  turn.record(CharacterPut{after});
  turn.announce(turn.onlookers_of(after), change_between(before.sheet, after.sheet),
                CharacterUpdated{after.id});

  if ((hand_max(before.sheet) > 0) == (hand_max(after.sheet) > 0)) return;
  require_no_cast(turn, after);
  remove_hand(turn, after);
  fit_hand(turn, after);
}

void decide(Turn& turn, const RetireCharacter& command) {
  const Character& character = turn.own_character(command.character);
  turn.announce(turn.onlookers_of(character), text(character.name(), " leaves the story."),
                CharacterRetired{character.id});
  leave_the_scene(turn, character);
  remove_hand(turn, character);
  turn.record(StandingErased{character.id});
}

void decide(Turn& turn, const AssignCharacter& command) {
  const Character& character = turn.character(command.character);
  const Seat& seat = seat_for_a_character(turn, command.seat);
  require(!turn.play().standing(character.id).hidden, Code::illegal_move, "Show ", character.name(),
          " to the players first.");
  require(seat.id != character.seat, Code::illegal_move, seat.name, " already plays ", character.name(), ".");
  turn.record(CharacterPut{{character.id, seat.id, character.sheet}});
  turn.announce(everyone(), text(seat.name, " now plays ", character.name(), "."),
                CharacterUpdated{character.id});
}

void decide(Turn& turn, const HideCharacter& command) {
  const Character& character = turn.character(command.character);
  require(turn.play().standing(character.id).hidden != command.hidden, Code::illegal_move, character.name(),
          " is ", command.hidden ? "hidden" : "in plain sight", " already.");
  require(!command.hidden || character.seat == turn.seat().id, Code::illegal_move,
          "Only the DM's own characters can be hidden.");
  if (command.hidden) {
    turn.announce(everyone(), text(character.name(), " leaves the story."), CharacterRetired{character.id});
  } else {
    turn.announce(everyone(), arrival_of(character.sheet), CharacterCreated{character.id});
  }
  leave_the_scene(turn, character);
  remove_hand(turn, character);
  turn.change_standing(character.id, [&](Standing& standing) { standing.hidden = command.hidden; });
  fit_hand(turn, character);
}

}  // namespace asterism
