// Turning cards: unasked, in answer to a call, or for a second time. And shuffling them back.
#include "base/containers.hpp"
#include "games/blackjack/terms.hpp"
#include "games/blackjack/trials.hpp"

namespace asterism {
namespace {

void require_drawer(const Decision& decision, const std::optional<CharacterId>& character) {
  if (character) decision.own_character(*character);
  require(character || decision.is_dm(), Code::forbidden, "Only the DM can draw against a bare score.");
}

std::optional<OwnAddition> own_addition(const Decision& decision, std::optional<int> modifier,
                                        std::optional<Edge> edge) {
  if (decision.is_dm() || (modifier.value_or(0) == 0 && !edge)) return std::nullopt;
  return OwnAddition{modifier.value_or(0), edge};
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
Trial trial_to_move(const Decision& decision, const TrialId& id, int index, SideStage stage) {
  require_tests(decision);
  const Trial& trial = trial_on_table(decision.viewer(), id);
  const Side& side = side_of(trial, index);
  if (side.is_open()) require_drawer(decision, side.terms.character);
  if (side.stage != stage) refuse(Code::wrong_stage, why_not(trial, side));
  return trial;
}

std::string deck_phrase(const Decision& decision, const std::vector<TestDeckId>& decks) {
  if (decks.size() > 1) return "every test deck";
  const Seat* owner = find_by_id(decision.roster().seats, SeatId{decks.front().value});
  return owner != nullptr ? text(owner->name, "'s test deck") : "the test deck";
}

}  // namespace

void decide(Decision& decision, const DrawTest& command) {
  require_tests(decision);
  if (command.character || command.score) require_drawer(decision, command.character);
  require_no_call_waiting(decision);
  TestTerms terms =
      terms_of(decision.viewer(), {command.character, command.attribute, command.score, command.name,
                                   command.modifier, command.edge, command.floor});
  // Unasked, an edge can only be the player's own.
  terms.own = own_addition(decision, command.modifier, std::nullopt);
  const bool secret = checked_secret(decision.seat(), command.secret) || is_hidden(decision.before(), terms);
  Trial trial = new_trial(decision, TrialKind::test, secret, command.reason);
  trial.sides.push_back({.terms = terms});
  draw_side(decision, trial, 0, command.cards);
}

void decide(Decision& decision, const AnswerTest& command) {
  Trial trial = trial_to_move(decision, command.trial, command.side, SideStage::ready);
  TestTerms& terms = trial.sides[command.side].terms;
  terms = adjusted(terms, command.modifier, command.edge);
  terms.own = own_addition(decision, command.modifier, command.edge);
  draw_side(decision, trial, command.side, command.cards);
}

void decide(Decision& decision, const RedrawTest& command) {
  Trial trial = trial_to_move(decision, command.trial, command.side, SideStage::choosing);
  trial.sides[command.side].redrawn = true;
  draw_side(decision, trial, command.side, command.cards);
}

void decide(Decision& decision, const KeepTest& command) {
  Trial trial = trial_to_move(decision, command.trial, command.side, SideStage::choosing);
  const TestTerms& terms = trial.sides[command.side].terms;
  tell(decision, trial.secret, text(terms.name, " keeps the draw."),
       TestKept{trial.id, trial.secret, terms.character});
  settle_side(decision, trial, command.side);
}

void decide(Decision& decision, const ShuffleTestDeck& command) {
  std::vector<TestDeckId> decks = open_test_decks(decision.before());
  const bool secret = command.deck == secret_test_deck();
  if (command.deck) {
    require(secret || contains(decks, *command.deck), Code::not_found, "There is no such test deck.");
    decks = {*command.deck};
  }
  for (const TestDeckId& deck : decks) decision.record(TestDeckRenewed{deck});
  tell(decision, secret, text("The DM shuffles ", deck_phrase(decision, decks), "."),
       TestDecksShuffled{decks, secret});
}

}  // namespace asterism
