#include "base/limits.hpp"
#include "support/party.hpp"

namespace asterism {
namespace {

RULE("undoing a change of class or level gives back the sheet, and no earlier step") {
  const Cards before = hand(maggie);
  run(dm, UpdateCharacter{.character = maggie, .level = 7});
  run(dm, UpdateCharacter{.character = maggie, .class_ = "monk"});
  run(dm, Undo{});
  CHECK(sheet(maggie).class_ == "druid");
  CHECK(sheet(maggie).level == 7);
  run(dm, Undo{});
  CHECK(sheet(maggie).level == 3);
  CHECK(hand(maggie) == before);
}

RULE("a change of settings is a step") {
  set(&Settings::checks, Checks::table);
  run(dm, Undo{});
  CHECK(state.settings().checks == Checks::d20);
}

RULE("an NPC that was given to a player is taken back before it is hidden again") {
  const CharacterId lich = create(dm, {.name = "Lich", .hidden = true});
  run(dm, HideCharacter{lich, false});
  run(dm, AssignCharacter{lich, ben});
  run(dm, Undo{});
  CHECK(sheet(lich).seat == dm);
  CHECK_FALSE(sheet(lich).hidden);
}

RULE("an NPC stays with the new DM when the old DM's step is undone") {
  const CharacterId ogre = create(dm, {.name = "Ogre"});
  run(dm, UpdateCharacter{.character = ogre, .level = 9});
  run(dm, HandOverTable{ada});
  run(ada, Undo{});
  CHECK(state.roster.character(ogre).seat == ada);
  CHECK(state.roster.character(ogre).sheet.level == 1);
}

RULE("no number of a player's moves puts the DM's step out of reach") {
  const Cards before = hand(maggie);
  run(dm, DealHand{maggie});
  for (int draw = 0; draw < 100; ++draw) run(ben, DrawTest{.character = oswin, .attribute = "wis"});
  CHECK(state.history.size() <= limits::most_undo_steps);

  std::string last;
  while (!(*table(dm).undo)->text.starts_with("Maggie is dealt")) {
    last = (*table(dm).undo)->text;
    run(dm, Undo{});
  }
  CHECK(last.ends_with(" moves by the players."));
  CHECK(state.play.tests.trials.empty());
  run(dm, Undo{});
  CHECK(hand(maggie) == before);
}

RULE("moves that were run together are taken back before those who heard of them, and nobody else") {
  run(dm, DealHand{maggie});
  for (int move = 0; move < 100; ++move) run(ben, SetVitals{oswin, {.max_hp = 20 + move}});
  REQUIRE(heard(ada).empty());
  while (!(*table(dm).undo)->text.ends_with(" moves by the players.")) run(dm, Undo{});
  run(dm, Undo{});
  CHECK(heard(ben) == Sentences{"The DM takes back: Some moves by the players."});
  CHECK(heard(ada).empty());
}

RULE("a voided cast gives back the refill that it used up") {
  run(dm, BeginRest{RestKind::long_});
  run(dm, EndRest{});
  const CastId cast = revealed();
  CHECK_FALSE(state.play.standings.at(maggie).free_refill);
  run(dm, VoidCast{cast});
  CHECK(state.play.standings.at(maggie).free_refill);
}

}  // namespace

}  // namespace asterism
