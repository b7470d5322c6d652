#include "blackjack/testing.hpp"

namespace asterism {

TEST_RULE("a test is drawn against the score plus the modifier, in front of everyone") {
  turn({Major::moon}, ada, DrawTest{.character = maggie, .attribute = "dex", .modifier = 2});
  CHECK(heard(ben) == Sentences{"Maggie tests Dexterity against 14 and draws the Moon (18): a failure. "
                                "Their own addition: +2."});
  CHECK(tests(ben).test_decks->at(0).out == TestCards{Major::moon});
  CHECK(tests(ben).trials->at(0).sides.at(0).result->outcome == TestOutcome::failure);
}

TEST_RULE("once another test has ended, a lone one stays only before the seat that drew it") {
  turn({Major::moon}, ada, wisdom());
  turn({Major::sun}, ben, DrawTest{.character = oswin, .attribute = "wis"});
  CHECK(tests(ada).trials->size() == 2);
  for (const SeatId& seat : {ben, dm}) {
    REQUIRE(tests(seat).trials->size() == 1);
    CHECK(tests(seat).trials->front().id == latest().id);
  }
}

TEST_RULE("a result gives every card drawn, and the kept card's value, theme and meaning") {
  set(&Settings::themes, std::map<Suit, std::string>{{Suit::wands, "wildfire"}, {Suit::majors, "fate"}});
  turn({Major::moon, five_of_wands}, ada, wisdom(Edge::advantage));
  CHECK(resolved().cards == TestCards{Major::moon, five_of_wands});
  CHECK(resolved().result.card == five_of_wands);
  CHECK(resolved().result.value == 5);
  CHECK(resolved().result.theme == "wildfire");
  CHECK(resolved().result.keywords == "rivalry, scuffles, confusion");
}

TEST_RULE("an unknown attribute, a score outside 1 to 30 or a modifier beyond 20 is refused with its cause") {
  CHECK(answer(ada, DrawTest{maggie, "luck"}) ==
        "bad_request: This campaign has no attribute called “luck”. It has str, dex, con, int, wis and cha.");
  for (const int score : {0, 31}) {
    CHECK(answer(dm, DrawTest{.score = score}).starts_with("bad_request: A score must be from 1 to 30"));
  }
  for (const int modifier : {-21, 21}) {
    CHECK(answer(dm, DrawTest{.score = 9, .modifier = modifier})
              .starts_with("bad_request: A modifier must be from -20 to 20"));
  }
  CHECK(answer(dm, DrawTest{.score = 30, .modifier = 20}) == "accepted");
  CHECK(answer(dm, DrawTest{.score = 1, .modifier = -20}) == "accepted");
  CHECK(answer(ada, DrawTest{maggie}) == "bad_request: Say which attribute Maggie tests.");
  CHECK(answer(dm, DrawTest{maggie, "wis", 12}).ends_with("not both."));
}

TEST_RULE("a player tests only their own character, and never a bare score or in secret") {
  CHECK(answer(ben, wisdom()) == "forbidden: Maggie is not your character.");
  CHECK(answer(ada, DrawTest{.score = 12}) == "forbidden: Only the DM can draw against a bare score.");
  CHECK(answer(ada, DrawTest{.character = maggie, .attribute = "wis", .secret = true}) ==
        "forbidden: Only the DM can do that in secret.");
}

TEST_RULE("with magic off a group tests attributes of its own naming") {
  set(&Settings::magic, Magic::off);
  set(&Settings::attributes, std::vector<std::string>{"Grit", "Wits"});
  run(ada, UpdateCharacter{.character = maggie, .abilities = Scores{{"Grit", 5}}});
  turn({five_of_wands}, ada, DrawTest{maggie, "Grit"});
  CHECK(resolved().outcome == TestOutcome::critical_success);
}

TEST_RULE("a campaign with tests off refuses them") {
  set(&Settings::tests, Switch::off);
  CHECK(answer(ada, wisdom()).starts_with("illegal_move: This campaign is played without Tarot Blackjack."));
}

TEST_RULE("neither the Fool nor the DM's shuffle touches a hand or a spell pile") {
  run(ada, CompleteCast{revealed()});
  const Cards held = hand(maggie);
  const SpellDeck spells = deck();
  turn({Major::death}, ada, wisdom());
  if (either_way()) {
    turn({Major::fool}, ada, wisdom());
    CHECK(resolved().result.shuffled);
  } else {
    run(dm, ShuffleTestDeck{});
    CHECK(heard(ada) == Sentences{"The DM shuffles the test deck."});
  }
  CHECK(out().empty());
  CHECK(hand(maggie) == held);
  CHECK(deck().pile == spells.pile);
  CHECK(deck().discard == spells.discard);
}

TEST_RULE("the odds that a seat is shown follow the cards left and the settings") {
  CHECK(wisdom_odds().success == 61.0 / 78);
  CHECK(wisdom_odds().d20 == 0.8);
  turn({Major::moon}, ada, wisdom());
  CHECK(wisdom_odds().success == 61.0 / 77);
  set(&Settings::critical_failure, CriticalFailure::twenty_plus);
  CHECK(wisdom_odds().critical_failure == 6.0 / 77);
  const OddsTable chart = ask(ben, OddsChartQuery{});
  CHECK(chart.odds.size() == 23);
  CHECK(chart.odds.at(16).critical_failure == 6.0 / 78);
}

TEST_RULE("a secret test draws from a deck of its own, and moves nothing that players see") {
  turn({nine_of_cups}, ada, wisdom());
  const TrialId shown = latest().id;
  turn({Major::fool}, dm, DrawTest{.character = maggie, .attribute = "wis", .secret = true});
  CHECK(heard(ada).empty());
  for (int round = 0; round < 10; ++round) {
    run(dm, CallTest{.characters = {maggie}, .attribute = "wis", .secret = true});
    run(dm, AnswerTest{latest().id});
  }
  run(dm, ShuffleTestDeck{TestDeckId{"secret"}});
  turn({nine_of_cups}, dm, DrawTest{.score = 9, .secret = true});
  CHECK(out("secret") == TestCards{nine_of_cups});
  CHECK(out() == TestCards{nine_of_cups});
  CHECK(tests(ada).test_decks->size() == 1);
  CHECK(tests(ada).trials->size() == 1);
  CHECK(tests(ada).trials->at(0).id == shown);
  CHECK(answer(ada, KeepTest{latest().id}) == answer(ada, KeepTest{{"no such trial"}}));
  CHECK(answer_to([&] { ask(ada, OddsQuery{{{.score = 9}}, true}); }).starts_with("forbidden"));
}

TEST_RULE("a hidden NPC is tested only in secret") {
  const CharacterId spy = create(dm, {.name = "Spy", .hidden = true});
  run(dm, DrawTest{spy, "dex"});
  CHECK(heard(ada).empty());
  CHECK(answer(dm, CallTest{{spy, maggie}, "dex"}).starts_with("illegal_move: Spy is hidden"));
}

TEST_RULE("with a deck for each seat, a character draws from its player's, and a Fool shuffles only that") {
  set(&Settings::test_decks, TestDecks::per_seat);
  turn({nine_of_cups}, dm, wisdom());
  turn({nine_of_cups}, dm, DrawTest{.score = 12});
  turn({nine_of_cups}, ben, DrawTest{oswin, "wis"});
  turn({Major::fool}, ben, DrawTest{oswin, "wis"});
  CHECK(out(ada.value) == TestCards{nine_of_cups});
  CHECK(out(dm.value) == TestCards{nine_of_cups});
  CHECK(out(ben.value).empty());
  CHECK(wisdom_odds().success == 60.0 / 77);
  run(dm, ShuffleTestDeck{TestDeckId{ada.value}});
  CHECK(heard(ben) == Sentences{"The DM shuffles Ada's test deck."});
  CHECK(out(dm.value) == TestCards{nine_of_cups});
}

TEST_RULE("a suit match is nothing, a flag or a redraw, as the campaign chooses") {
  for (const SuitMatch setting : {SuitMatch::off, SuitMatch::bonus, SuitMatch::redraw}) {
    set(&Settings::suit_match, setting);
    run(dm, ShuffleTestDeck{});
    turn({three_of_cups, nine_of_cups}, ada, wisdom(Edge::advantage));
    CHECK(resolved().result.suits_match == (setting != SuitMatch::off));
    CHECK(resolved().may_redraw == (setting == SuitMatch::redraw));
  }
}

TEST_RULE("a redraw is the whole test again, once, and the new result must be kept") {
  set(&Settings::suit_match, SuitMatch::redraw);
  turn({three_of_cups, nine_of_cups}, ada, wisdom(Edge::advantage));
  const TrialId trial = latest().id;
  CHECK(answer(ben, RedrawTest{trial}) == "forbidden: Maggie is not your character.");
  turn({Major::sun, Major::moon}, ada, RedrawTest{trial});
  CHECK(resolved().outcome == TestOutcome::failure);
  CHECK(out().size() == 4);
  CHECK(answer(ada, RedrawTest{trial}) == "wrong_stage: Maggie has drawn already.");
}

TEST_RULE("a lone test's redraw lapses when that character draws again") {
  set(&Settings::suit_match, SuitMatch::redraw);
  turn({three_of_cups, nine_of_cups}, ada, wisdom(Edge::advantage));
  const TrialId trial = latest().id;
  run(ada, wisdom());
  CHECK(answer(ada, RedrawTest{trial}) == "not_found: That test is no longer on the table.");
}

TEST_RULE("a drawn check is a test against the d20 faces that would succeed, with no redraw") {
  set(&Settings::checks, Checks::tarot);
  set(&Settings::suit_match, SuitMatch::redraw);
  const CastId cast = revealed();
  CHECK(magic(ada).casts->at(0).casting_check->chance == 42.0 / 78);
  run(dm, AdjustCast{.cast = cast, .edge = Edge::advantage});
  turn({Major::sun, Major::moon}, ada, CancelCast{cast});
  CHECK(resolved().target == 11 + 3 - 5);
  CHECK_FALSE(resolved().may_redraw);
  CHECK(state.play.casts.at(0).stage == Stage::erupting);
  turn({Major::fool}, ada, ChannelCast{.cast = cast});
  CHECK(resolved().target == 11 + 1 - 5);
  CHECK_FALSE(news<CastEnded>(ada)->target);
}

TEST_RULE("undo puts a drawn card back") {
  turn({nine_of_cups}, ada, wisdom());
  run(dm, Undo{});
  CHECK(out().empty());
  CHECK(tests(ada).trials->empty());
}

TEST_RULE("scores are rolled as 3d6 down the line, in the open") {
  set(&Settings::magic, Magic::off);
  set(&Settings::attributes, std::vector<std::string>{"Grit", "Wits"});
  chance.next_rolls = {1, 2, 3, 6, 6, 5};
  run(ada, RollScores{"Pell"});
  CHECK(heard(ben) == Sentences{"Ada rolls 3d6 down the line for Pell: Grit 6 and Wits 17."});
}

TEST_RULE("a state whose test deck or trial contradicts itself is damaged") {
  contest();
  TestsInPlay& in_play = state.play.tests;
  Trial trial = in_play.trials.front();
  SUBCASE("the Fool is out") {
    in_play.decks[{"table"}].out = {Major::fool};
  }
  SUBCASE("a contest has one side") {
    trial.sides.pop_back();
  }
  SUBCASE("a side is done with no card") {
    trial.sides[0].stage = SideStage::done;
  }
  SUBCASE("nobody is awaited") {
    trial.sides[1].terms.character = CharacterId{"gone"};
  }
  in_play.trials.put(trial);
  CHECK(answer_to([&] { check_state(state); }).starts_with("damaged"));
}

}  // namespace asterism
