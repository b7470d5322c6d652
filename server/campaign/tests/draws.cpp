// Turning cards: unasked, in answer to a call, or for a second time. And shuffling them back.
#include "base/containers.hpp"
#include "campaign/tests/terms.hpp"
#include "campaign/tests/trials.hpp"

namespace asterism {
namespace {

void require_drawer(const Turn& turn, const std::optional<CharacterId>& character) {
  if (character) turn.own_character(*character);
  require(character || turn.is_dm(), Code::forbidden, "Only the DM can draw against a bare score.");
}

std::string why_not(const Trial& trial, const Side& side) {
  switch (side.stage) {
    case SideStage::waiting: return text(trial.sides.front().terms.name, " draws first.");
    case SideStage::ready: return text(side.terms.name, " has not drawn yet.");
    case SideStage::excused: return "The DM has withdrawn that test.";
    case SideStage::choosing:
    case SideStage::done: break;
  }
  return text(side.terms.name, " has drawn already.");
}

/// A copy of the trial, once it is clear that this seat may move that side on from that stage.
Trial trial_to_move(const Turn& turn, const TrialId& id, int index, SideStage stage) {
  require_tests(turn);
  const Trial& trial = trial_on_table(Viewer(turn.state(), turn.seat()), id);
  const Side& side = side_of(trial, index);
  if (side.is_open()) require_drawer(turn, side.terms.character);
  if (side.stage != stage) refuse(Code::wrong_stage, why_not(trial, side));
  return trial;
}

std::string deck_phrase(const Turn& turn, const std::vector<TestDeckId>& decks) {
  if (decks.size() > 1) return "every test deck";
  const Seat* owner = find_by_id(turn.roster().seats, SeatId{decks.front().value});
  return owner != nullptr ? text(owner->name, "'s test deck") : "the test deck";
}

}  // namespace

void decide(Turn& turn, const DrawTest& command) {
  require_tests(turn);
  if (command.character || command.score) require_drawer(turn, command.character);
  const TestTerms terms = terms_of(
      Viewer(turn.state(), turn.seat()),
      {command.character, command.attribute, command.score, command.name, command.modifier, command.edge});
  const bool secret = checked_secret(turn.seat(), command.secret) || is_hidden(turn.state(), terms);
  Trial trial = new_trial(turn, TrialKind::test, secret, command.reason);
  trial.sides.push_back({.terms = terms});
  draw_side(turn, trial, 0);
}

void decide(Turn& turn, const AnswerTest& command) {
  Trial trial = trial_to_move(turn, command.trial, command.side, SideStage::ready);
  TestTerms& terms = trial.sides[command.side].terms;
  terms = adjusted(terms, command.modifier, command.edge);
  draw_side(turn, trial, command.side);
}

void decide(Turn& turn, const RedrawTest& command) {
  Trial trial = trial_to_move(turn, command.trial, command.side, SideStage::choosing);
  trial.sides[command.side].redrawn = true;
  draw_side(turn, trial, command.side);
}

void decide(Turn& turn, const KeepTest& command) {
  Trial trial = trial_to_move(turn, command.trial, command.side, SideStage::choosing);
  const TestTerms& terms = trial.sides[command.side].terms;
  tell(turn, trial.secret, text(terms.name, " keeps the draw."),
       TestKept{trial.id, trial.secret, terms.character});
  settle_side(turn, trial, command.side);
}

void decide(Turn& turn, const ShuffleTestDeck& command) {
  std::vector<TestDeckId> decks = open_test_decks(turn.state());
  const bool secret = command.deck == secret_test_deck();
  if (command.deck) {
    require(secret || contains(decks, *command.deck), Code::not_found, "There is no such test deck.");
    decks = {*command.deck};
  }
  for (const TestDeckId& deck : decks) turn.record(TestDeckRenewed{deck});
  tell(turn, secret, text("The DM shuffles ", deck_phrase(turn, decks), "."),
       TestDecksShuffled{decks, secret});
}

}  // namespace asterism
