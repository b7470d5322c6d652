#include <algorithm>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "table/core/decision.hpp"
#include "table/evenings/commands.hpp"

namespace asterism {

void decide(Decision& decision, const SetStandIn& command) {
  const Roster& roster = decision.before().roster();
  require(decision.is_dm() || command.seat == decision.seat().id, Code::forbidden,
          "Only the absent player or the DM says who stands in.");
  const Seat& absent = roster.seat(command.seat);
  require(absent.role == Role::player, Code::illegal_move, "Only a player can have a stand-in.");
  const SeatId* current = find_in(roster.stand_ins, absent.id);
  std::string sentence = text(absent.name, " is back, and needs no stand-in.");
  if (command.stand_in) {
    const Seat& helper = roster.seat(*command.stand_in);
    require(helper.role == Role::player && helper.id != absent.id, Code::illegal_move,
            "A stand-in must be another player. The DM can act for anyone already.");
    require(!roster.stand_ins.contains(helper.id), Code::illegal_move, helper.name, " is away too.");
    sentence = text(helper.name, " stands in for ", absent.name, ".");
    require(current == nullptr || *current != helper.id, Code::illegal_move, helper.name, " stands in for ",
            absent.name, " already.");
  } else {
    require(current != nullptr, Code::illegal_move, "Nobody stands in for ", absent.name, ".");
  }
  decision.record(StandInPut{absent.id, command.stand_in});
  decision.announce(everyone(), sentence, StandInChanged{absent.id, command.stand_in});
}

void decide(Decision& decision, const WriteEveningNotes& command) {
  const EveningNote note{checked_time(command.evening), command.shared,
                         checked_passage(command.text, "An evening's notes", limits::note)};
  const std::string_view kind = note.shared ? "shared" : "secret";
  decision.file(text(notes_key(day_of(note.evening)), note.evening, "/", kind), note);
  decision.announce(
      note.shared ? everyone() : dm_alone(),
      text("The DM ", note.text.empty() ? "rubs out the " : "writes ", kind, " notes on an evening."),
      EveningNoted{note.evening, note.shared});
}

void decide(Decision& decision, const MarkSeen& command) {
  Bookmark bookmark = bookmark_of(decision.get<Bookmarks>(), decision.seat().id);
  const Time caught_up = checked_time(command.caught_up.value_or(0));
  const std::size_t cleared = std::erase_if(
      bookmark.shelves, [&](const NewOnShelf& mark) { return contains(command.shelves, mark.shelf); });
  require(cleared > 0 || caught_up > bookmark.caught_up, Code::illegal_move, "You have seen that already.");
  bookmark.caught_up = std::max(bookmark.caught_up, caught_up);
  decision.record(BookmarkPut{decision.seat().id, bookmark});
}

}  // namespace asterism
