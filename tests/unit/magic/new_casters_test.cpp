// Nothing that a player does to a sheet or the roster draws a card or brings lore.
#include "support/party.hpp"

namespace asterism {

RULE("a player's next character waits for one tap from the DM, and cannot refill its way round that") {
  const std::size_t pages = state.knowledge.lore.size();
  run(ada, RetireCharacter{maggie});
  run(dm, BeginRest{RestKind::short_});
  const CharacterId heir = create(ada, {"Heir", "wizard", 20});
  CHECK(hand(heir).empty());
  CHECK(sheet(heir).awaits_deal);
  CHECK(magic(ada).obstacles->at(heir) == "A new caster's hand and lore wait for the DM to deal them.");
  CHECK(answer(ada, Refill{heir, {}, 1}) == "wrong_stage: The DM has yet to deal Heir in.");
  CHECK(state.knowledge.lore.size() == pages);

  either_way() ? run(dm, DealHand{heir}) : run(dm, UpdateCharacter{.character = heir, .level = 19});
  CHECK(hand(heir).size() == 12);
  CHECK_FALSE(sheet(heir).awaits_deal);
  run(dm, DealHand{heir});
  CHECK(state.knowledge.lore.size() == pages + 1);
}

RULE("a character is still its seat's first after the DM has given it to another") {
  run(dm, AssignCharacter{maggie, ben});
  CHECK(hand(create(ada, {"Heir", "wizard"})).empty());
}

RULE("a player who makes a caster of a fighter waits too") {
  if (either_way()) set(&Settings::spell_decks, SpellDecks::per_caster);
  const SeatId cy = join("Cy");
  const CharacterId bran = create(cy, {"Bran", "fighter"});
  CHECK_FALSE(sheet(bran).awaits_deal);
  run(cy, UpdateCharacter{.character = bran, .class_ = "wizard"});
  CHECK(hand(bran).empty());
  CHECK(sheet(bran).awaits_deal);
  run(dm, DealHand{bran});
  CHECK(hand(bran).size() == 9);
  CHECK(state.knowledge.schooled.contains(bran));
}

RULE("a changed class keeps the cards held, which a class with no hand cannot use") {
  const Cards before = hand(maggie);
  run(ada, UpdateCharacter{.character = maggie, .class_ = "rogue"});
  CHECK(answer(ada, thorn_whip()) == "illegal_move: Maggie's class does not cast from a hand.");
  run(ada, UpdateCharacter{.character = maggie, .class_ = "druid"});
  CHECK(hand(maggie) == before);
  CHECK_FALSE(sheet(maggie).awaits_deal);
  CHECK(answer(ada, thorn_whip()) == "accepted");
}

RULE("during a rest or its own cast, a player changes nothing of a character but its name") {
  const bool rests = either_way();
  rests ? void(run(dm, BeginRest{})) : void(revealed());
  const std::string refusal =
      text("wrong_stage: Maggie's class, level and scores stay as they are until the ",
           rests ? "rest" : "cast", " is over. Save again then, or ask the DM.");
  CHECK(answer(ada, UpdateCharacter{.character = maggie, .name = "Mags", .level = 20}) == refusal);
  CHECK(answer(ada, UpdateCharacter{.character = maggie, .class_ = "wizard"}) == refusal);
  CHECK(answer(ada, UpdateCharacter{.character = maggie, .abilities = Scores{{"wis", 30}}}) == refusal);
  CHECK(answer(ada, UpdateCharacter{maggie, "Mags", "Druid", 3, Scores{{"wis", 16}}}) == "accepted");
  CHECK(answer(dm, UpdateCharacter{.character = maggie, .level = 4}) == "accepted");
}

RULE("a level that a player lowers for the night forgives no hit dice, though one that the DM lowers does") {
  run(dm, UpdateCharacter{.character = maggie, .level = 10});
  run(dm, SetHitDice{maggie, 0});
  const bool by_dm = either_way();
  run(by_dm ? dm : ada, UpdateCharacter{.character = maggie, .level = 1});
  run(dm, BeginRest{RestKind::long_});
  run(dm, EndRest{});
  run(ada, UpdateCharacter{.character = maggie, .level = 10});
  CHECK(sheet(maggie).hit_dice == (by_dm ? 10 : 1));
}

RULE("removing a seat returns its cards, those of a pending cast too") {
  if (either_way()) revealed();
  run(dm, RemoveSeat{ada});
  CHECK(heard(ben).front() == "Maggie's cards go back into the pile.");
  CHECK(state.play.casts.empty());
  CHECK(deck().pile.size() == 78 - hand(oswin).size());
  run(dm, AssignCharacter{maggie, ben});
  CHECK(sheet(maggie).awaits_deal);
}

}  // namespace asterism
