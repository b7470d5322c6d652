#include "games/blackjack/trials.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "games/blackjack/reading.hpp"
#include "games/blackjack/terms.hpp"
#include "games/blackjack/triggers.hpp"

namespace asterism {
namespace {

Draws draw_from(Decision& decision, const TestDeckId& id, const Test& test, const NamedCards& named) {
  TestDeck deck = decision.get<TestsInPlay>().deck(id);
  Draws draws = draw_at_table(decision, deck, test, variants_of(decision, id), named);
  if (shuffled_by_fool(draws) || ran_out(draws)) decision.record(TestDeckRenewed{id});
  if (!deck.out.empty()) decision.record(TestCardsTaken{id, cards_of(draws)});
  return draws;
}

/// Secret and open trials never push each other off the table, or players could count the secret ones.
template <class Predicate>
std::vector<TrialId> others_like(const Decision& decision, const Trial& trial, Predicate matches) {
  std::vector<TrialId> ids;
  for (const Trial& other : decision.get<TestsInPlay>().trials) {
    if (other.id != trial.id && other.secret == trial.secret && matches(other)) ids.push_back(other.id);
  }
  return ids;
}

/// Drawing again clears one's last lone test away, and with it any redraw that it offered.
void clear_lone_tests(Decision& decision, const Trial& trial, const TestTerms& drawer) {
  const auto is_theirs = [&](const Trial& other) {
    return other.kind <= TrialKind::check && other.sides.front().terms.character == drawer.character;
  };
  for (const TrialId& id : others_like(decision, trial, is_theirs)) decision.record(TrialErased{id});
}

/// One that has ended goes last, and pushes off the oldest of those that ended before it.
void lay_down(Decision& decision, const Trial& trial) {
  if (!trial.is_open()) {
    const auto ended = others_like(decision, trial, [](const Trial& other) { return !other.is_open(); });
    if (ended.size() >= limits::ended_tests) decision.record(TrialErased{ended.front()});
    if (find_by_id(decision.get<TestsInPlay>().trials, trial.id) != nullptr)
      decision.record(TrialErased{trial.id});
  }
  decision.record(TrialPut{trial});
}

std::string ending_of(const Trial& contest) {
  const std::string& first = contest.sides.front().terms.name;
  const std::string& second = contest.sides.back().terms.name;
  if (const auto winner = contest.winner()) return text(*winner == 0 ? first : second, " wins the contest.");
  const bool tied = succeeds(kept_of(contest.sides.front().draws).outcome);
  return text(first, " and ", second, tied ? " tie." : " both fail, so nobody wins.");
}

}  // namespace

void require_tests(const Decision& decision) {
  require(decision.get<BlackjackSettings>().tests == Switch::on, Code::illegal_move,
          "This campaign is played without Tarot Blackjack. The DM can turn it on in the settings.");
}

void require_no_call_waiting(const Decision& decision) {
  if (decision.is_dm() || decision.get<BlackjackSettings>().tests == Switch::off) return;
  for (const Trial& trial : decision.get<TestsInPlay>().trials) {
    if (trial.kind < TrialKind::call || trial.secret || !trial.is_open()) continue;
    const bool is_contest = trial.kind == TrialKind::contest;
    for (const Side& side : trial.sides) {
      if (!side.terms.character || !decision.viewer().keeps(*side.terms.character)) continue;
      require(!is_contest, Code::wrong_stage, side.terms.name, " is in a contest, which comes first.");
      require(!side.is_open(), Code::wrong_stage, "A test is waiting for ", side.terms.name,
              ". Answer it first.");
    }
  }
}

Trial new_trial(Decision& decision, TrialKind kind, bool secret, const std::optional<std::string>& reason) {
  return {
      .id = {decision.chance().token()}, .kind = kind, .secret = secret, .reason = checked_reason(reason)};
}

void draw_side(Decision& decision, Trial& trial, int index, const NamedCards& named) {
  Side& side = trial.sides[index];
  clear_lone_tests(decision, trial, side.terms);
  side.draws =
      draw_from(decision, deck_for(decision.before(), side.terms, trial.secret), side.terms.test(), named);
  side.triggers = triggered_by(kept_of(side.draws), side.terms, decision.get<Triggers>());
  const bool may_redraw = decision.get<BlackjackSettings>().suit_match == SuitMatch::redraw &&
                          suits_match(side.draws) && !side.redrawn && trial.kind != TrialKind::check;
  const TestResolved news{.trial = trial.id,
                          .secret = trial.secret,
                          .character = side.terms.character,
                          .target = side.terms.target,
                          .cards = cards_of(side.draws),
                          .outcome = kept_of(side.draws).outcome,
                          .may_redraw = may_redraw,
                          .reason = trial.reason,
                          .terms = side.terms,
                          .result = result_of(side, decision.get<BlackjackSettings>())};
  tell(decision, trial.secret, sentence_on(news, decision.get<TableSettings>()), news);
  if (!may_redraw) return settle_side(decision, trial, index);
  side.stage = SideStage::choosing;
  lay_down(decision, trial);
}

void settle_side(Decision& decision, Trial& trial, int index) {
  trial.sides[index].stage = SideStage::done;
  if (trial.sides.back().stage == SideStage::waiting) trial.sides.back().stage = SideStage::ready;
  lay_down(decision, trial);
  if (trial.kind == TrialKind::contest && !trial.is_open()) {
    tell(decision, trial.secret, ending_of(trial), ContestEnded{trial.id, trial.secret, trial.winner()});
  }
}

void excuse_sides(Decision& decision, Trial trial, const std::optional<CharacterId>& only) {
  bool changed = false;
  for (Side& side : trial.sides) {
    if (!side.is_open() || (only && side.terms.character != only)) continue;
    side.stage = side.draws.empty() ? SideStage::excused : SideStage::done;
    changed = true;
  }
  if (!changed) return;
  const auto is_excused = [](const Side& side) { return side.stage == SideStage::excused; };
  if (trial.kind == TrialKind::contest || std::all_of(trial.sides.begin(), trial.sides.end(), is_excused)) {
    decision.record(TrialErased{trial.id});
  } else {
    lay_down(decision, trial);
  }
}

void drop_tests_of(Decision& decision, const CharacterId& character) {
  for (const Trial& trial : decision.before().get<TestsInPlay>().trials)
    excuse_sides(decision, trial, character);
}

void tell(Decision& decision, bool secret, const std::string& sentence, AnyNews news) {
  decision.announce(secret ? dm_alone() : everyone(), text(secret ? "In secret: " : "", sentence),
                    std::move(news));
}

}  // namespace asterism
