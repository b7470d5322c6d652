#include <algorithm>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "table/characters/commands.hpp"
#include "table/characters/sheets.hpp"
#include "table/core/decision.hpp"

namespace asterism {
namespace {

const Seat& seat_for_a_character(const Decision& decision, const SeatId& id) {
  const Seat& seat = decision.before().roster().seat(id);
  require(seat.role != Role::spectator, Code::illegal_move, seat.name,
          " is only watching, and cannot play a character.");
  return seat;
}

/// A player is held to the count of those that they can see, or the limit would betray the hidden.
void require_room(const Decision& decision) {
  const std::vector<const Character*> seen = decision.viewer().characters();
  const auto is_own = [&](const Character* character) { return character->seat == decision.seat().id; };
  require(decision.is_dm() || std::none_of(seen.begin(), seen.end(), is_own), Code::forbidden,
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

}  // namespace

void decide(Decision& decision, const CreateCharacter& command) {
  const bool hidden = command.hidden.value_or(false);
  const Seat& seat = seat_for_a_character(decision, command.seat.value_or(decision.seat().id));
  require(decision.is_dm() || (seat.id == decision.seat().id && !hidden), Code::forbidden,
          "Only the DM can make a character for someone else, or a hidden one.");
  require(!hidden || seat.role == Role::dm, Code::illegal_move,
          "Only the DM's own characters can be hidden.");
  require_room(decision);

  const CharacterSheet blank{.abilities = average_scores(decision.get<TableSettings>())};
  const UpdateCharacter details{
      .name = command.name, .class_ = command.class_, .level = command.level, .abilities = command.abilities};
  const Character character{
      {decision.chance().token()}, seat.id, edited(blank, details, decision.get<TableSettings>())};
  decision.record(CharacterPut{character});
  decision.put_standing(character.id, Visibility{hidden});
  decision.announce(decision.onlookers_of(character), arrival_of(character.sheet),
                    CharacterCreated{character.id});
  decision.on_arrival(character);
}

void decide(Decision& decision, const UpdateCharacter& command) {
  const Character& before = decision.own_character(command.character);
  require(decision.is_dm() || !command.overrides, Code::forbidden,
          "Only the DM can override a class's hand and arcana.");
  const Character after{before.id, before.seat, edited(before.sheet, command, decision.get<TableSettings>())};
  decision.record(CharacterPut{after});
  decision.announce(decision.onlookers_of(after), change_between(before.sheet, after.sheet),
                    CharacterUpdated{after.id});

  decision.on_sheet_change(before, after);
}

void decide(Decision& decision, const RetireCharacter& command) {
  const Character& character = decision.own_character(command.character);
  decision.announce(decision.onlookers_of(character), text(character.name(), " leaves the story."),
                    CharacterRetired{character.id});
  decision.on_leaving(character);
  decision.erase_standing(character.id);
}

void decide(Decision& decision, const AssignCharacter& command) {
  const Character& character = decision.character(command.character);
  const Seat& seat = seat_for_a_character(decision, command.seat);
  require(!decision.is_hidden(character.id), Code::illegal_move, "Show ", character.name(),
          " to the players first.");
  require(seat.id != character.seat, Code::illegal_move, seat.name, " already plays ", character.name(), ".");
  decision.record(CharacterPut{{character.id, seat.id, character.sheet}});
  decision.announce(everyone(), text(seat.name, " now plays ", character.name(), "."),
                    CharacterUpdated{character.id});
}

void decide(Decision& decision, const HideCharacter& command) {
  const Character& character = decision.character(command.character);
  require(decision.is_hidden(character.id) != command.hidden, Code::illegal_move, character.name(), " is ",
          command.hidden ? "hidden" : "in plain sight", " already.");
  require(!command.hidden || character.seat == decision.seat().id, Code::illegal_move,
          "Only the DM's own characters can be hidden.");
  if (command.hidden) {
    decision.announce(everyone(), text(character.name(), " leaves the story."),
                      CharacterRetired{character.id});
  } else {
    decision.announce(everyone(), arrival_of(character.sheet), CharacterCreated{character.id});
  }
  decision.on_leaving(character);
  decision.put_standing(character.id, Visibility{command.hidden});
  decision.on_arrival(character);
}

}  // namespace asterism
