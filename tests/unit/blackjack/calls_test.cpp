#include "base/limits.hpp"
#include "blackjack/testing.hpp"

namespace asterism {

TEST_RULE("in a called test each player turns their own card, in any order, once") {
  const TrialId trial = call_both();
  CHECK(heard(ada) == Sentences{"The DM calls on Maggie and Oswin to test Wisdom (to hear the bell)."});
  CHECK(answer(ada, AnswerTest{trial, 1}) == "forbidden: Oswin is not your character.");
  CHECK(answer(ada, AnswerTest{trial, 2}) == "not_found: That test has no such side.");
  turn({Major::death}, ben, AnswerTest{trial, 1});
  CHECK(answer(ben, AnswerTest{trial, 1}) == "wrong_stage: Oswin has drawn already.");
  CHECK(latest().is_open());
  turn({Major::devil}, either_way() ? ada : dm, AnswerTest{trial, 0});
  CHECK(resolved().outcome == TestOutcome::success);
  CHECK_FALSE(latest().is_open());
}

TEST_RULE("a player's own modifier adds to the one called, and advantage and disadvantage cancel") {
  run(dm, CallTest{{maggie}, "wis", -3, Edge::disadvantage});
  CHECK(ask(ada, SideOddsQuery{latest().id, 0, 1, Edge::advantage}).success == 51.0 / 78);
  turn({Major::temperance}, ada, AnswerTest{latest().id, 0, 1, Edge::advantage});
  CHECK(resolved().target == 14);
  CHECK(resolved().cards.size() == 1);
}

TEST_RULE("a call names someone, and nobody twice") {
  CHECK(answer(dm, CallTest{{}, "wis"}) == "bad_request: Pick at least one character to test.");
  CHECK(answer(dm, CallTest{{maggie, maggie}, "wis"}) == "bad_request: Maggie is in this test twice.");
  CHECK(answer(dm, CallContest{{{.score = 9}}}) == "bad_request: A contest has two sides.");
}

TEST_RULE("withdrawing a call excuses those yet to draw, and what was drawn stands") {
  const TrialId trial = call_both();
  turn({nine_of_cups}, ada, AnswerTest{trial, 0});
  run(dm, WithdrawTest{trial});
  CHECK(heard(ben) == Sentences{"The DM withdraws the test for Oswin."});
  CHECK(answer(ben, AnswerTest{trial, 1}) == "wrong_stage: The DM has withdrawn that test.");
  CHECK(tests(ben).trials->at(0).sides.at(0).result->card == nine_of_cups);
  CHECK(out() == TestCards{nine_of_cups});
}

TEST_RULE("a call that nobody has answered leaves the table when it is withdrawn") {
  run(dm, WithdrawTest{either_way() ? call_both() : contest()});
  CHECK(state.play.tests.trials.empty());
}

TEST_RULE("nothing waits for a character who has retired") {
  call_both();
  contest();
  run(dm, RetireCharacter{maggie});
  CHECK(state.play.tests.trials.size() == 1);
  CHECK(latest().sides.at(0).stage == SideStage::excused);
  CHECK(latest().sides.at(1).stage == SideStage::ready);
}

TEST_RULE("the table keeps every open call up to a limit, and only the last few that ended") {
  const TrialId waiting = call_both();
  for (int round = 0; round < 10; ++round) {
    run(dm, CallTest{{maggie}, "wis"});
    run(ada, AnswerTest{latest().id, 0});
  }
  CHECK(state.play.tests.trials.size() == limits::ended_tests + 1);
  CHECK(state.play.tests.trials.front().id == waiting);
  for (std::size_t open = 1; open < limits::open_calls; ++open) call_both();
  CHECK(answer(dm, CallTest{{maggie}, "wis"}).starts_with("limit_reached"));
}

TEST_RULE("in a contest the DM's side draws first, however they are listed") {
  const TrialId trial = contest();
  CHECK(answer(ada, AnswerTest{trial, 1}) == "wrong_stage: Ogre draws first.");
  CHECK(answer(ada, AnswerTest{trial, 0}).starts_with("forbidden"));
  turn({nine_of_cups}, dm, AnswerTest{trial, 0});
  // Of the 77 left, 19 are from 10 to 16.
  CHECK(ask(ada, SideOddsQuery{trial, 1}).win == 19.0 / 77);
  turn({Major::death}, ada, AnswerTest{trial, 1});
  CHECK(heard(ben).back() == "Maggie wins the contest.");
  CHECK(tests(ben).trials->at(0).winner == 1);
}

TEST_RULE("between two players the one listed first draws first") {
  run(dm, CallContest{{{oswin, "str"}, {maggie, "dex"}}});
  CHECK(answer(ada, AnswerTest{latest().id, 1}) == "wrong_stage: Oswin draws first.");
}

TEST_RULE("a contest goes to a critical over a higher plain success, and may be tied or won by nobody") {
  const auto ending = [&](Card first, Card second) {
    const TrialId trial = contest();
    turn({first}, dm, AnswerTest{trial, 0});
    turn({second}, ada, AnswerTest{trial, 1});
    return heard(ben).back();
  };
  CHECK(ending(Major::wheel_of_fortune, Major::devil) == "Ogre wins the contest.");
  CHECK(ending(Major::hermit, nine_of_cups) == "Ogre and Maggie tie.");
  CHECK(ending(Major::death, Major::sun) == "Ogre and Maggie both fail, so nobody wins.");
}

TEST_RULE("the Fool on a contest's first side shuffles before the second draws") {
  turn({three_of_cups}, ada, wisdom());
  const TrialId trial = contest();
  turn({Major::fool}, dm, AnswerTest{trial, 0});
  turn({three_of_cups}, ada, AnswerTest{trial, 1});
  CHECK(latest().winner() == 1);
  CHECK(out() == TestCards{three_of_cups});
}

TEST_RULE("the Fool on a contest's second side beats a failure and no higher success, and shuffles") {
  const bool ogre_fails = either_way();
  const TrialId trial = contest();
  turn({ogre_fails ? Major::sun : Major::magician}, dm, AnswerTest{trial, 0});
  turn({Major::fool}, ada, AnswerTest{trial, 1});
  CHECK(latest().winner() == (ogre_fails ? 1 : 0));
  CHECK(out().empty());
}

TEST_RULE("in a contest the choice of a redraw comes before the other side draws") {
  set(&Settings::suit_match, SuitMatch::redraw);
  const TrialId trial = contest(Edge::advantage);
  turn({three_of_cups, nine_of_cups}, dm, AnswerTest{trial, 0});
  CHECK(answer(ada, AnswerTest{trial, 1}) == "wrong_stage: Ogre draws first.");
  const bool keeps = either_way();
  if (keeps) {
    run(dm, KeepTest{trial, 0});
  } else {
    turn({Major::sun, Major::moon}, dm, RedrawTest{trial, 0});
  }
  turn({five_of_wands}, ada, AnswerTest{trial, 1});
  CHECK(latest().winner() == (keeps ? 0 : 1));
}

TEST_RULE("what a player adds to a test is shown as theirs, and what the DM adds is not") {
  run(dm, CallTest{{maggie, oswin}, "wis", -3});
  const TrialId trial = latest().id;
  turn({nine_of_cups, Major::death}, ada, AnswerTest{trial, 0, 5, Edge::advantage});
  CHECK(heard(ben).at(0).ends_with("a success. Their own addition: +5 and advantage."));
  CHECK(tests(ben).trials->at(0).sides.at(0).terms.own->modifier == 5);
  turn({three_of_cups}, dm, AnswerTest{trial, 1, 2});
  CHECK_FALSE(resolved().terms.own);
  turn({five_of_wands}, ada, DrawTest{.character = maggie, .attribute = "wis", .modifier = 3});
  CHECK(heard(ben).at(0).ends_with("Their own addition: +3."));
}

TEST_RULE("a player for whom a test waits neither draws unasked nor retires") {
  const TrialId trial = call_both();
  const std::string refusal = "wrong_stage: A test is waiting for Maggie. Answer it first.";
  CHECK(answer(ada, wisdom()) == refusal);
  CHECK(answer(ada, RetireCharacter{maggie}) == refusal);
  const CharacterId squire = create(dm, {.name = "Squire", .seat = ada});
  CHECK(answer(ada, DrawTest{squire, "wis"}) == refusal);
  run(ada, AnswerTest{trial, 0});
  CHECK(answer(ada, wisdom()) == "accepted");
}

TEST_RULE("nor does either side of a contest until it is over, but a secret one stops nobody") {
  run(dm, CallContest{.sides = {{maggie, "wis"}, {oswin, "wis"}}, .secret = true});
  CHECK(answer(ada, wisdom()) == "accepted");
  run(dm, CallContest{{{maggie, "wis"}, {oswin, "wis"}}});
  const TrialId trial = latest().id;
  CHECK(answer(ben, RetireCharacter{oswin}) == "wrong_stage: Oswin is in a contest, which comes first.");
  run(ada, AnswerTest{trial, 0});
  CHECK(answer(ada, wisdom()) == "wrong_stage: Maggie is in a contest, which comes first.");
  run(ben, AnswerTest{trial, 1});
  CHECK(answer(ada, wisdom()) == "accepted");
}

}  // namespace asterism
