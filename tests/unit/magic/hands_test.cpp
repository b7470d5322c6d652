#include "support/party.hpp"

namespace asterism {
namespace {

void move_whole_pile(Party& party, const std::string& to, std::size_t leaving) {
  while (party.deck().pile.size() > leaving)
    party.run(party.dm, MoveCard{party.deck().pile.cards().back(), "pile:table", to});
}

}  // namespace

RULE("hands are dealt from one central pile, and others see only how many") {
  const CharacterId pell = create(join("Cy"), {"Pell", "bard"});
  CHECK(hand(pell).size() == 7);
  CHECK(deck().pile.size() == 78 - 7 - hand(maggie).size() - hand(oswin).size());
  CHECK(magic(ada).hands->size() == 1);
  CHECK(magic(ada).hand_counts->at(pell) == 7);
  CHECK(magic(dm).hands->size() == 3);
}

RULE("only the DM sees the discards") {
  run(dm, DiscardCards{maggie, {Major::death}});
  CHECK(magic(dm).decks->at(central_deck()).discarded == Cards{Major::death});
  CHECK_FALSE(magic(ada).decks->at(central_deck()).discarded);
  CHECK(heard(ben) == Sentences{"The DM discards 1 card from Maggie's hand."});
}

RULE("any other class holds no hand until the DM gives it a hand size") {
  const CharacterId bran = create(dm, {"Bran", "Fighter"});
  CHECK(hand(bran).empty());
  CHECK(
      answer(ada, UpdateCharacter{.character = maggie, .overrides = Overrides{12}}).starts_with("forbidden"));
  run(dm, UpdateCharacter{.character = bran, .overrides = Overrides{4, "con", Cards{Major::tower}}});
  CHECK(hand(bran).size() == 4);
  CHECK(sheet(bran).innate == Cards{Major::tower});
  CHECK(*sheet(bran).class_ == "fighter");
}

RULE("the extra card of a new level comes with the next refill") {
  run(ben, UpdateCharacter{.character = oswin, .level = 4});
  const std::size_t before = hand(oswin).size();
  CHECK(before <= 9);
  run(dm, BeginRest{RestKind::long_});
  run(ben, Refill{oswin});
  CHECK(hand(oswin).size() == 10);
}

RULE("nobody has to discard down to their hand size") {
  run(dm, DrawCards{maggie, 6});
  run(dm, BeginRest{RestKind::long_});
  run(ada, Refill{maggie, {Major::death}});
  CHECK(hand(maggie).size() == 11);
}

RULE("two decks hold each face twice, and a change of decks is a fresh deal") {
  set(&Settings::spell_decks, SpellDecks::two);
  CHECK(hand(maggie).size() == 9);
  CHECK(deck().pile.size() == 156 - 18);
}

RULE("with a deck for each caster, cards stay with their own deck") {
  set(&Settings::spell_decks, SpellDecks::per_caster);
  CHECK(magic(ben).decks->size() == 2);
  CHECK(magic(ben).decks->at(*sheet(maggie).deck).pile == 69);
  CHECK(answer(dm, MoveCard{hand(maggie)[0], text("hand:", maggie.value), text("hand:", oswin.value)}) ==
        "illegal_move: A card stays with its own deck, and those two places use different ones.");
}

RULE("the decks cannot change under a pending cast") {
  lay(thorn_whip());
  CHECK(answer_to([&] { set(&Settings::spell_decks, SpellDecks::two); }).starts_with("wrong_stage"));
  CHECK(answer(dm, BeginAdventure{OldHands::deal}).starts_with("wrong_stage"));
}

RULE("when the pile runs out, the discards are shuffled in") {
  move_whole_pile(*this, "discard:table", 1);
  run(dm, DealHand{create(dm, {.name = "Pell", .class_ = "bard"})});
  CHECK(deck().discard.empty());
  CHECK(state.play.tableau.hands.size() == 3);
  CHECK(deck().pile.size() == 78 - 7 - hand(maggie).size() - hand(oswin).size());
}

RULE("with no card left the draw falls short, and the DM is advised to add a deck") {
  move_whole_pile(*this, text("hand:", oswin.value), 1);
  run(dm, BeginRest{RestKind::short_});
  run(ada, Refill{maggie, {}, 1});
  CHECK(hand(maggie).size() == 7);
  CHECK(heard(dm).back() ==
        "No cards are left: Maggie is 2 cards short. A second deck would help; see the settings.");
}

RULE("at a new adventure the DM decides whether to deal afresh") {
  const Cards before = hand(maggie);
  run(dm, DiscardCards{oswin, {hand(oswin)[0]}});
  run(dm, BeginAdventure{OldHands::keep});
  CHECK(hand(maggie) == before);
  run(dm, BeginAdventure{OldHands::deal});
  CHECK(hand(maggie).size() == 9);
  CHECK(deck().pile.size() == 60);
}

RULE("extra innate arcana come from the DM's table, and the DM is reminded of a level that it leaves empty") {
  const BeginCast as_moon{maggie,        "x",          Major::magician, three_of_cups,
                          five_of_wands, std::nullopt, Major::moon};
  run(ada, UpdateCharacter{.character = maggie, .level = 5});
  CHECK(sheet(maggie).arcana_due == 5);
  CHECK(answer(ada, as_moon).starts_with("illegal_move"));
  set(&Settings::extra_arcana, ExtraArcana{{"druid", {{5, Major::moon}, {13, Major::sun}}}});
  CHECK_FALSE(sheet(maggie).arcana_due);
  CHECK(sheet(maggie).innate == Cards{Major::hermit, Major::moon});
  CHECK(answer(ada, as_moon) == "accepted");
}

RULE("a player who cannot cast is told why, and nobody else is") {
  run(dm, DiscardCards{maggie, {Major::death, Major::strength}});
  CHECK(magic(ada).obstacles->at(maggie).starts_with("This hand has no fulcrum"));
  CHECK_FALSE(magic(ben).obstacles->contains(maggie));
}

RULE("the fulcrum guarantee holds for every deal, and without it some deals have none") {
  const bool guaranteed = either_way();
  set(&Settings::fulcrum_guarantee, guaranteed ? Switch::on : Switch::off);
  int stuck = 0;
  for (int round = 0; round < 40; ++round) {
    run(dm, DealHand{maggie});
    stuck += magic(ada).obstacles->contains(maggie) ? 1 : 0;
  }
  CHECK((stuck == 0) == guaranteed);
}

RULE("the DM can move any card, and only those who may see it hear its name") {
  CHECK(answer(dm, MoveCard{Major::death, "pile:table", "discard:table"}) ==
        "illegal_move: Death is not in the pile.");
  CHECK(answer(dm, MoveCard{Major::death, "sleeve", "pile:table"}).starts_with("bad_request"));
  run(dm, MoveCard{Major::death, text("hand:", maggie.value), "discard:table"});
  CHECK(heard(ada) == Sentences{"The DM moves Death from Maggie's hand to the discards."});
  CHECK(heard(ben) == Sentences{"The DM moves a card from Maggie's hand to the discards."});
}

RULE("casts and rests never overlap") {
  const CastId cast = lay(thorn_whip());
  CHECK(answer(dm, BeginRest{}) ==
        "wrong_stage: Maggie is in the middle of a cast. Finish or void it first.");
  run(dm, VoidCast{cast});
  CHECK(answer(ada, BeginRest{}) == "forbidden: Only the DM can do that.");
  run(dm, BeginRest{});
  CHECK(answer(ada, thorn_whip()) == "wrong_stage: Nobody casts during a rest.");
  run(dm, EndRest{});
  CHECK(answer(ada, thorn_whip()) == "accepted");
}

RULE("a refill discards any cards, unseen by others, then draws up to the maximum") {
  run(dm, BeginRest{RestKind::short_});
  run(ada, Refill{maggie, {Major::death, three_of_cups}, 1});
  CHECK(hand(maggie).size() == 9);
  CHECK(deck().discard == Pile({Major::death, three_of_cups}));
  CHECK(heard(ben) == Sentences{"Maggie spends 1 hit die, discards 2 cards and draws 5 cards."});
  CHECK_FALSE(news<Refilled>(ben)->discarded);
}

RULE("in a short rest each spending of hit dice buys one refill, and with none left there is none") {
  CHECK(answer(ada, Refill{maggie, {}, 1}).starts_with("wrong_stage"));
  run(dm, BeginRest{RestKind::short_});
  CHECK(answer(ada, Refill{maggie}) == "illegal_move: In a short rest, a refill costs at least one hit die.");
  run(ada, Refill{maggie, {}, 2});
  run(ada, Refill{maggie, {Major::death}, 1});
  CHECK(answer(ada, Refill{maggie, {}, 1}) == "illegal_move: Maggie has 0 hit dice left.");
}

RULE("each level is a hit die, ready to spend as soon as it is gained") {
  CHECK(sheet(maggie).hit_dice == 3);
  run(dm, SetHitDice{maggie, 1});
  run(ada, UpdateCharacter{.character = maggie, .level = 4});
  CHECK(sheet(maggie).hit_dice == 2);
}

RULE("a long rest shuffles the discards in as it begins") {
  run(dm, DiscardCards{maggie, {Major::death}});
  run(dm, BeginRest{RestKind::long_});
  CHECK(deck().discard.empty());
  CHECK(deck().pile.holds(Major::death));
}

RULE("a long rest restores half the hit dice, rounded down and at least one, up to the level") {
  const CharacterId novice = create(dm, {"Novice", "fighter", 1});
  run(ben, UpdateCharacter{.character = oswin, .level = 7});
  run(dm, SetHitDice{novice, 0});
  run(dm, SetHitDice{oswin, 1});
  run(dm, BeginRest{RestKind::long_});
  CHECK(sheet(novice).hit_dice == 1);
  CHECK(sheet(oswin).hit_dice == 4);
  CHECK(sheet(maggie).hit_dice == 3);
}

RULE("a long rest gives each caster one free refill") {
  run(dm, BeginRest{RestKind::long_});
  CHECK(answer(ada, Refill{maggie, {}, 1}) ==
        "illegal_move: A long rest's refill is free: spend no hit dice.");
  run(ada, Refill{maggie});
  CHECK(answer(ada, Refill{maggie}) == "illegal_move: Maggie has no refill left in this long rest.");
}

RULE("a missed long rest's refill keeps until the character casts or rests again") {
  run(dm, BeginRest{RestKind::long_});
  run(dm, EndRest{});
  run(ada, VoidCast{lay(thorn_whip())});
  bool kept = false;
  SUBCASE("neither") {
    kept = true;
  }
  SUBCASE("a cast") {
    run(ada, CompleteCast{revealed()});
  }
  SUBCASE("a rest") {
    run(dm, BeginRest{RestKind::short_});
  }
  CHECK((answer(ada, Refill{maggie}) == "accepted") == kept);
}

}  // namespace asterism
