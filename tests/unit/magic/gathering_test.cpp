#include "support/party.hpp"

namespace asterism {
namespace {

struct Gatherers : Party {
  Gatherers() {
    set(&Settings::gathering, Switch::on);
    run(dm, BeginFight{});
  }

  void strand() { stack_hand(maggie, {three_of_cups, five_of_wands, Major::magician}); }

  void next_round() {
    const int round = state.play.fight.turn.value().round;
    while (state.play.fight.turn.value().round == round) run(dm, AdvanceFight{});
  }

  GatheringView shown() const { return magic(ada).gathering->at(maggie); }
};

#define GATHERING_RULE(sentence) TEST_CASE_FIXTURE(Gatherers, sentence)

RULE("every house rule is off unless chosen, and leaves no trace") {
  run(dm, BeginFight{});
  stack_hand(maggie, {three_of_cups});
  CHECK(answer(ada, GatherHand{maggie}) == "illegal_move: This campaign is played without gathering.");
  CHECK(answer(ada, AskForCard{maggie, Corner::fulcrum, "the goblin"}) ==
        "illegal_move: This campaign is played without lending.");
  CHECK(answer(ada, CastCantrip{maggie, "Poison Spray", "the goblin"}) ==
        "illegal_move: This campaign is played without mastery.");
  CHECK(state.spellbook.list.level_cap() == highest_spell_level);
  CHECK(magic(dm).gathering->empty());
  CHECK(magic(dm).cantrips->empty());
}

GATHERING_RULE("a hand that cannot cast gathers: a free refill, of which the others see only the counts") {
  strand();
  CHECK(magic(ada).obstacles->at(maggie).ends_with("Gathering in a fight may bring one, and so may a rest."));
  CHECK(shown().discard == hand(maggie));
  CHECK(!magic(ben).gathering->contains(maggie));
  run(ada, GatherHand{maggie, {three_of_cups}});
  CHECK(hand(maggie).size() == 9);
  CHECK(deck().discard.holds(three_of_cups));
  CHECK(heard(ben) == Sentences{"Maggie gathers: discards 1 card and draws 7."});
  CHECK(news<HandGathered>(ada).value().drawn.value().size() == 7);
  CHECK(!news<HandGathered>(ben).value().drawn);
  CHECK(sheet(maggie).hit_dice == 3);
}

GATHERING_RULE("the suggestion keeps a fulcrum") {
  stack_hand(maggie, {Major::strength, three_of_cups});
  CHECK(shown().discard == Cards{three_of_cups});
}

GATHERING_RULE("a hand that can cast does not gather, and nobody does outside a fight") {
  CHECK(!shown().discard);
  CHECK(answer(ada, GatherHand{maggie}) ==
        "illegal_move: Maggie's hand can cast, and only one that cannot may gather.");
  strand();
  CHECK(answer(ada, GatherHand{maggie, {king_of_swords}}).ends_with("is not in Maggie's hand."));
  run(dm, EndFight{});
  CHECK(answer(ada, GatherHand{maggie}) ==
        "wrong_stage: Casters gather only in a fight, which the DM begins.");
}

GATHERING_RULE("gathering takes the round, and the first round of the next fight is another") {
  strand();
  run(ada, GatherHand{maggie});
  CHECK(shown().spent == SpentOn::gathering);
  stack_hand(maggie, {three_of_cups, Major::strength, five_of_wands});
  CHECK(answer(ada, thorn_whip()) ==
        "wrong_stage: Maggie has spent this round gathering, and can cast from the hand in the next.");
  strand();
  CHECK(answer(ada, GatherHand{maggie}) ==
        "wrong_stage: Maggie has spent this round gathering, and can gather in the next.");
  if (either_way()) {
    next_round();
  } else {
    run(dm, EndFight{});
    run(dm, BeginFight{});
  }
  CHECK(answer(ada, GatherHand{maggie}) == "accepted");
}

GATHERING_RULE("a cast takes the round in which it was laid, unless it is taken back") {
  stack_hand(maggie, {three_of_cups, Major::strength, five_of_wands});
  const CastId cast = revealed();
  CHECK(answer(ada, GatherHand{maggie}).starts_with("wrong_stage: Maggie is in the middle of a cast."));
  SUBCASE("let go") {
    run(ada, CompleteCast{cast});
    CHECK(answer(ada, GatherHand{maggie}) ==
          "wrong_stage: Maggie has spent this round casting, and can gather in the next.");
    next_round();
  }
  SUBCASE("let go in the next round") {
    next_round();
    run(ada, CompleteCast{cast});
  }
  SUBCASE("voided") {
    run(dm, VoidCast{cast});
    strand();
  }
  CHECK(answer(ada, GatherHand{maggie}) == "accepted");
}

GATHERING_RULE("lending the only fulcrum does not make a hand stuck") {
  set(&Settings::lending, Switch::on);
  stack_hand(maggie, {three_of_cups, Major::strength, five_of_wands});
  run(ben, AskForCard{oswin, Corner::fulcrum, "the goblin"});
  run(ada, LendCard{maggie, state.play.loans.at(0).id, Major::strength});
  CHECK(!shown().discard);
  CHECK(answer(ada, GatherHand{maggie}).starts_with("wrong_stage: Maggie has lent a card."));
}

GATHERING_RULE("an undo gives back the cards and the round") {
  strand();
  const Cards before = hand(maggie);
  run(ada, GatherHand{maggie, before});
  run(dm, Undo{});
  CHECK(hand(maggie) == before);
  CHECK(!shown().spent);
}

}  // namespace
}  // namespace asterism
