// Who may come to the table, under what name, and what stays theirs.
#include "campaign/view_chronicle.hpp"
#include "support/party.hpp"
#include "table/core/names.hpp"

namespace asterism {

RULE("a closed table seats no new player, but anyone may watch") {
  set(&Settings::newcomers, Newcomers::turned_away);
  CHECK(answer_to([&] { join("Late"); }) ==
        "forbidden: The DM has closed this table to new players. Ask them to open it.");
  CHECK(answer_to([&] { join("The TV", Role::spectator); }) == "accepted");
  set(&Settings::newcomers, Newcomers::welcome);
  CHECK(answer_to([&] { join("Late"); }) == "accepted");
}

RULE("a player's retired characters are few") {
  run(ada, RetireCharacter{maggie});
  for (std::size_t count = 1; count < limits::retired; ++count)
    run(ada, RetireCharacter{create(ada, {"Heir"})});
  CHECK(answer(ada, CreateCharacter{"Heir"}) ==
        "limit_reached: You have retired 10 characters. Ask the DM to make your next.");
  CHECK(answer(dm, CreateCharacter{.name = "Heir", .seat = ada}) == "accepted");
}

RULE("the table reads every change to a sheet, from what to what") {
  run(ada, UpdateCharacter{maggie, "Mags", "wizard", 20, Scores{{"int", 30}, {"wis", 16}}});
  CHECK(heard(ben) ==
        Sentences{"Ada changes Maggie's name from “Maggie” to “Mags”, class from druid to wizard, "
                  "level from 3 to 20 and Intelligence from 10 to 30."});
  run(dm,
      UpdateCharacter{.character = maggie, .overrides = Overrides{.hand_size = 4, .casting_ability = "con"}});
  CHECK(heard(ben) ==
        Sentences{"The DM changes Mags's hand size from the usual to 4 and casting ability from the "
                  "usual to Constitution."});
  run(ada, UpdateCharacter{.character = maggie, .level = 20});
  CHECK(heard(ben).empty());
}

RULE("no player's name passes for the DM's, or for a line of its own") {
  for (const char* name :
       {"DM", "the dm", "D.M.", "ＧＭ", "Dana (DM)", "Dungeon-Master", "Mal rolls d20: 20. Bo"}) {
    CAPTURE(name);
    CHECK(answer_to([&] { join(name, Role::spectator); }).starts_with("bad_request"));
    CHECK(answer(ada, RenameSeat{.name = name}).starts_with("bad_request"));
    CHECK(answer(ada, UpdateCharacter{.character = maggie, .name = name}).starts_with("bad_request"));
  }
  for (const char* name : {"Edmund", "Sigmund M.", "Дима", "星"})
    CHECK(answer(ada, RenameSeat{.name = name}) == "accepted");
  CHECK(answer(dm, RenameSeat{.name = "The DM"}) == "accepted");
}

RULE("speech is quoted, and the DM's is marked, whatever anyone is called") {
  run(ada, RenameSeat{.name = "Mal rolls d20"});
  run(ada, Say{"20."});
  CHECK(heard(ben) == Sentences{"Mal rolls d20: “20.”"});
  run(ada, RenameSeat{.name = "Dana"});
  run(ada, Say{"Rocks fall."});
  CHECK_FALSE(news<Said>(ben)->dm);
  run(dm, Say{"Rocks fall."});
  CHECK(heard(ben) == Sentences{"Dana (DM): “Rocks fall.”"});
  CHECK(news<Said>(ben)->dm == true);
}

RULE("a seat renames itself five times, and then the DM must") {
  const SeatId sam = join("Sam", Role::spectator);
  run(sam, RenameSeat{.name = "Sam"});
  CHECK(heard(ada).empty());
  for (int count = 0; count < limits::renames; ++count) run(sam, RenameSeat{.name = text("Sam ", count)});
  CHECK(answer(sam, RenameSeat{.name = "Sam"}) ==
        "limit_reached: You have changed names 5 times. Ask the DM to do it.");
  run(dm, RenameSeat{sam, "Sam"});
  CHECK(answer(sam, RenameSeat{.name = "Samuel"}) == "accepted");
}

RULE("renaming a character is counted with its seat's renames") {
  run(ada, RenameSeat{.name = "Adah"});
  for (int count = 1; count < limits::renames; ++count)
    run(ada, UpdateCharacter{maggie, text("Mags ", count)});
  CHECK(answer(ada, UpdateCharacter{maggie, "Meg"}).starts_with("limit_reached"));
  CHECK(answer(ada, UpdateCharacter{.character = maggie, .level = 4}) == "accepted");
  run(dm, UpdateCharacter{maggie, "Maggie"});
  CHECK(answer(ada, UpdateCharacter{maggie, "Meg"}) == "accepted");
}

RULE("a player who is the DM for a while keeps their own character, and the NPCs go with the role") {
  const CharacterId hag = create(dm, {"The hag"});
  run(dm, HandOverTable{ada});
  const CharacterId troll = create(ada, {"The troll"});
  create(ada, {.name = "Lich", .hidden = true});
  run(ada, HandOverTable{dm});
  CHECK(heard(ben) == Sentences{"Dana is now the DM, and takes over The hag and The troll."});
  CHECK(sheet(maggie).seat == ada);
  CHECK(sheet(hag).seat == dm);
  CHECK(sheet(troll).seat == dm);
}

RULE("a DM called DM leaves that name behind with the role") {
  run(dm, RenameSeat{.name = "DM"});
  run(dm, HandOverTable{ada});
  CHECK(state.roster.seat(dm).name == "New player");
}

RULE("a whisper stays with its two seats when the DM's role passes on") {
  run(ben, Say{"psst", dm});
  run(dm, HandOverTable{ada});
  const auto whispers = [&](const Viewer& reader) {
    return asterism::answer(reader, records, ChronicleQuery{.search = "psst"}).events.size();
  };
  CHECK(whispers(viewer(ben)) == 1);
  CHECK(whispers(viewer(dm)) == 1);
  CHECK(whispers(viewer(ada)) == 0);
  CHECK(whispers(viewer(ada).as(state.roster.seat(ben))) == 0);
  run(ben, Say{"psst", ada});
  CHECK(whispers(viewer(ada).as(state.roster.seat(ben))) == 1);
  CHECK(whispers(viewer(dm)) == 1);
}

}  // namespace asterism
