#include <algorithm>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "table/characters/commands.hpp"
#include "table/characters/sheets.hpp"
#include "table/core/allegiance.hpp"
#include "table/core/decision.hpp"
#include "table/core/names.hpp"

namespace asterism {
namespace {

constexpr std::string_view only_npcs_are_enemies = "Only the DM's own characters can be enemies.";

const Seat& seat_for_a_character(const Decision& decision, const SeatId& id) {
  const Seat& seat = decision.before().roster().seat(id);
  require(seat.role != Role::spectator, Code::illegal_move, seat.name,
          " is only watching, and cannot play a character.");
  return seat;
}

/// A player is held to the count of those that they can see, or the limit would betray the hidden.
void require_room_in_play(const Decision& decision) {
  require(decision.viewer().characters().size() < limits::characters, Code::limit_reached,
          "A campaign can have ", limits::characters, " characters at most. Retire one first.");
}

void require_room(const Decision& decision) {
  const CharacterList seen = decision.viewer().characters();
  const auto is_own = [&](const Character* character) { return character->seat == decision.seat().id; };
  require(decision.is_dm() || std::none_of(seen.begin(), seen.end(), is_own), Code::forbidden,
          "You already have a character. The DM can give you another.");
  require_room_in_play(decision);
  const std::vector<Character>& all = decision.roster().characters;
  require(!decision.is_dm() || all.size() < limits::all_characters, Code::limit_reached, "A campaign keeps ",
          limits::all_characters,
          " characters at most, with the fallen and retired. Bring one back and edit it.");
  const auto retired =
      std::count_if(all.begin(), all.end(), [&](const Character& one) { return is_own(&one); });
  require(decision.is_dm() || static_cast<std::size_t>(retired) < limits::retired, Code::limit_reached,
          "You have retired ", limits::retired, " characters. Ask the DM to make your next.");
}

void require_honest_words(const Decision& decision, const CharacterSheet& before,
                          const CharacterSheet& after) {
  if (decision.is_dm()) return;
  if (after.name != before.name) require_honest_name(after.name);
  require(after.class_ == before.class_ || !passes_for_the_dm(after.class_), Code::bad_request,
          "A class cannot be named after the DM.");
}

std::string arrival_of(const CharacterSheet& sheet, bool enemy) {
  if (enemy) return text(sheet.name, " appears.");
  if (sheet.class_.empty()) return text(sheet.name, " joins the story.");
  return text(sheet.name, ", a level ", sheet.level, " ", sheet.class_, ", joins the story.");
}

std::string edit_of(const Decision& decision, const CharacterSheet& before, const CharacterSheet& after) {
  const std::vector<std::string> changes = changes_between(before, after, decision.get<TableSettings>());
  if (changes.empty()) return {};
  return text(decision.is_dm() ? "The DM" : decision.seat().name, " changes ", before.name, "'s ",
              listed(changes), ".");
}

}  // namespace

void decide(Decision& decision, const CreateCharacter& command) {
  const bool hidden = command.hidden.value_or(false);
  const Seat& seat = seat_for_a_character(decision, command.seat.value_or(decision.seat().id));
  require(decision.is_dm() || (seat.id == decision.seat().id && !hidden), Code::forbidden,
          "Only the DM can make a character for someone else, or a hidden one.");
  require(!hidden || seat.role == Role::dm, Code::illegal_move,
          "Only the DM's own characters can be hidden.");
  const bool enemy = command.enemy.value_or(false);
  require(!enemy || seat.role == Role::dm, Code::illegal_move, only_npcs_are_enemies);
  require_room(decision);

  const CharacterSheet blank{.abilities = average_scores(decision.get<TableSettings>())};
  const UpdateCharacter details{
      .name = command.name, .class_ = command.class_, .level = command.level, .abilities = command.abilities};
  const Character character{
      {decision.chance().token()}, seat.id, edited(blank, details, decision.get<TableSettings>())};
  require_honest_words(decision, blank, character.sheet);
  decision.record(CharacterPut{character});
  decision.put_standing(character.id, Visibility{hidden});
  if (enemy) decision.put_standing(character.id, Allegiance::of(true));
  decision.announce(decision.onlookers_of(character), arrival_of(character.sheet, enemy),
                    CharacterCreated{character.id});
  decision.on_arrival(character);
}

void decide(Decision& decision, const UpdateCharacter& command) {
  const Character& before = decision.character_in_own_right(command.character);
  require(decision.is_dm() || !command.overrides, Code::forbidden,
          "Only the DM can override a class's hand and arcana.");
  Character after = before;
  after.sheet = edited(before.sheet, command, decision.get<TableSettings>());
  require_honest_words(decision, before.sheet, after.sheet);
  const std::string sentence = edit_of(decision, before.sheet, after.sheet);
  if (sentence.empty()) return;
  if (after.name() != before.name()) count_rename(decision, before.seat);
  decision.record(CharacterPut{after});
  CharacterUpdated news{after.id};
  if (after.sheet.level > before.sheet.level) news.level = after.sheet.level;
  decision.announce(decision.onlookers_of(after), sentence, news);
  decision.on_sheet_change(before, after);
}

void decide(Decision& decision, const RetireCharacter& command) {
  const Character& character = decision.character_in_own_right(command.character);
  const Fate fate{command.fallen.value_or(false) ? command.fallen : std::nullopt};
  decision.announce(decision.onlookers_of(character),
                    text(character.name(), fate.fallen ? " has fallen." : " leaves the story."),
                    CharacterRetired{character.id, fate.fallen});
  decision.on_retiring(character);
  decision.on_leaving(character);
  if (fate.fallen) decision.put_standing(character.id, fate);
  decision.erase_standing(character.id);
}

void decide(Decision& decision, const ReturnCharacter& command) {
  Character character = decision.viewer().departed(command.character);
  require_room_in_play(decision);
  decision.restore_standing(character.id);
  if (decision.standing<Fate>(character.id).fallen) decision.put_standing(character.id, Fate{});
  // The table may have changed hands since, and only the DM's own characters can be hidden, or enemies.
  const bool is_npc = decision.is_hidden(character.id) || is_enemy(decision, character.id);
  if (is_npc && character.seat != decision.seat().id) {
    character.seat = decision.seat().id;
    decision.record(CharacterPut{character});
  }
  decision.announce(decision.onlookers_of(character), text(character.name(), " returns to the story."),
                    CharacterReturned{character.id});
  decision.on_arrival(character);
}

void decide(Decision& decision, const AssignCharacter& command) {
  const Character& character = decision.character(command.character);
  const Seat& seat = seat_for_a_character(decision, command.seat);
  require(!decision.is_hidden(character.id), Code::illegal_move, "Show ", character.name(),
          " to the players first.");
  require(seat.id != character.seat, Code::illegal_move, seat.name, " already plays ", character.name(), ".");
  require(!is_enemy(decision, character.id), Code::illegal_move, character.name(),
          " is an enemy. Bring them over to the party first.");
  decision.record(CharacterPut{character.passed_to(seat.id)});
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
    decision.announce(everyone(), arrival_of(character.sheet, is_enemy(decision, character.id)),
                      CharacterCreated{character.id});
  }
  decision.on_leaving(character);
  decision.put_standing(character.id, Visibility{command.hidden});
  decision.on_arrival(character);
}

void decide(Decision& decision, const ChangeSides& command) {
  const Character& character = decision.character(command.character);
  require(is_enemy(decision, character.id) != command.enemy, Code::illegal_move, character.name(), " is ",
          command.enemy ? "an enemy already." : "no enemy.");
  require(character.seat == decision.seat().id, Code::illegal_move, only_npcs_are_enemies);
  decision.put_standing(character.id, Allegiance::of(command.enemy));
  decision.announce(
      decision.onlookers_of(character),
      text(character.name(), command.enemy ? " stands against the party." : " joins the party."),
      CharacterUpdated{character.id});
  decision.on_sheet_change(character, character);
}

}  // namespace asterism
