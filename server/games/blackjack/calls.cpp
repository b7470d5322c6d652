// The DM calls tests and contests, and withdraws them.
#include <algorithm>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "games/blackjack/reading.hpp"
#include "games/blackjack/terms.hpp"
#include "games/blackjack/trials.hpp"

namespace asterism {
namespace {

bool is_open_call(const Trial& trial) {
  return trial.kind >= TrialKind::call && trial.is_open();
}

Trial new_call(Decision& decision, TrialKind kind, std::optional<bool> secret,
               const std::optional<std::string>& reason) {
  require_tests(decision);
  const SharedList<Trial>& trials = decision.get<TestsInPlay>().trials;
  const auto open = static_cast<std::size_t>(std::count_if(trials.begin(), trials.end(), is_open_call));
  require(open < limits::open_calls, Code::limit_reached, limits::open_calls,
          " tests are waiting already. Withdraw one first.");
  return new_trial(decision, kind, secret.value_or(false), reason);
}

void add_side(const Decision& decision, Trial& trial, const TestRequest& request) {
  const TestTerms terms = terms_of(decision.viewer(), request);
  require(trial.secret || !is_hidden(decision.before(), terms), Code::illegal_move, terms.name,
          " is hidden from the players. Make the test secret, or use a bare score.");
  const auto is_same = [&](const Side& side) { return side.terms.character == terms.character; };
  require(!terms.character || find_where(trial.sides, is_same) == nullptr, Code::bad_request, terms.name,
          " is in this test twice.");
  trial.sides.push_back({.terms = terms});
}

void put_call(Decision& decision, const Trial& trial, const std::string& sentence) {
  decision.record(TrialPut{trial});
  tell(decision, trial.secret, text(sentence, reason_phrase(trial.reason), "."),
       TestCalled{trial.id, trial.secret, trial.kind});
}

std::string names_in(const Trial& trial) {
  std::vector<std::string> names;
  for (const Side& side : trial.sides) {
    if (side.is_open() || trial.kind == TrialKind::contest) names.push_back(side.terms.name);
  }
  return listed(names);
}

}  // namespace

void decide(Decision& decision, const CallTest& command) {
  Trial trial = new_call(decision, TrialKind::call, command.secret, command.reason);
  require(!command.characters.empty(), Code::bad_request, "Pick at least one character to test.");
  for (const CharacterId& character : command.characters) {
    add_side(decision, trial,
             {.character = character,
              .attribute = command.attribute,
              .modifier = command.modifier,
              .edge = command.edge,
              .floor = command.floor});
  }
  const int modifier = command.modifier.value_or(0);
  put_call(decision, trial,
           text("The DM calls on ", names_in(trial), " to test ",
                decision.get<TableSettings>().title_of(command.attribute),
                modifier != 0 ? text(" at ", with_sign(modifier)) : "", floor_phrase(command.floor),
                edge_phrase(command.edge)));
}

void decide(Decision& decision, const CallContest& command) {
  Trial trial = new_call(decision, TrialKind::contest, command.secret, command.reason);
  require(command.sides.size() == 2, Code::bad_request, "A contest has two sides.");
  for (const TestRequest& request : command.sides) add_side(decision, trial, request);
  std::stable_partition(trial.sides.begin(), trial.sides.end(), [&](const Side& side) {
    return !side.terms.character || decision.character(*side.terms.character).seat == decision.seat().id;
  });
  trial.sides.back().stage = SideStage::waiting;
  put_call(decision, trial, text(names_in(trial), " face each other in a contest"));
}

void decide(Decision& decision, const WithdrawTest& command) {
  const Trial& trial = trial_on_table(decision.viewer(), command.trial);
  require(trial.is_open(), Code::wrong_stage, "That test is over.");
  const std::string_view what = trial.kind == TrialKind::contest ? "contest between " : "test for ";
  tell(decision, trial.secret, text("The DM withdraws the ", what, names_in(trial), "."),
       TestWithdrawn{trial.id, trial.secret});
  excuse_sides(decision, trial);
}

}  // namespace asterism
