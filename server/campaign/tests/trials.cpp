#include "campaign/tests/trials.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "campaign/tests/reading.hpp"
#include "campaign/tests/terms.hpp"

namespace asterism {
namespace {

Draws draw_from(Turn& turn, const TestDeckId& id, const Test& test) {
  TestDeck deck = turn.play().tests->deck(id);
  Draws draws = draw_test(deck, test, turn.settings().variants(), turn.chance());
  if (shuffled_by_fool(draws)) {
    turn.record(TestDeckRenewed{id});
  } else {
    turn.record(TestCardsTaken{id, cards_of(draws)});
  }
  return draws;
}

/// Secret and open trials never push each other off the table, or players could count the secret ones.
template <class Predicate>
std::vector<TrialId> others_like(const Turn& turn, const Trial& trial, Predicate matches) {
  std::vector<TrialId> ids;
  for (const Trial& other : turn.play().tests->trials) {
    if (other.id != trial.id && other.secret == trial.secret && matches(other)) ids.push_back(other.id);
  }
  return ids;
}

/// Drawing again clears one's last lone test away, and with it any redraw that it offered.
void clear_lone_tests(Turn& turn, const Trial& trial, const TestTerms& drawer) {
  const auto is_theirs = [&](const Trial& other) {
    return other.kind <= TrialKind::check && other.sides.front().terms.character == drawer.character;
  };
  for (const TrialId& id : others_like(turn, trial, is_theirs)) turn.record(TrialErased{id});
}

/// One that has ended goes last, and pushes off the oldest of those that ended before it.
void lay_down(Turn& turn, const Trial& trial) {
  if (!trial.is_open()) {
    const auto ended = others_like(turn, trial, [](const Trial& other) { return !other.is_open(); });
    if (ended.size() >= limits::ended_tests) turn.record(TrialErased{ended.front()});
    if (find_by_id(turn.play().tests->trials, trial.id) != nullptr) turn.record(TrialErased{trial.id});
  }
  turn.record(TrialPut{trial});
}

std::string ending_of(const Trial& contest) {
  const std::string& first = contest.sides.front().terms.name;
  const std::string& second = contest.sides.back().terms.name;
  if (const auto winner = contest.winner()) return text(*winner == 0 ? first : second, " wins the contest.");
  const bool tied = succeeds(kept_of(contest.sides.front().draws).outcome);
  return text(first, " and ", second, tied ? " tie." : " both fail, so nobody wins.");
}

}  // namespace

void require_tests(const Turn& turn) {
  require(turn.settings().tests == Switch::on, Code::illegal_move,
          "This campaign is played without Tarot Blackjack. The DM can turn it on in the settings.");
}

Trial new_trial(Turn& turn, TrialKind kind, bool secret, const std::optional<std::string>& reason) {
  Trial trial{.id = {turn.chance().token()}, .kind = kind, .secret = secret};
  if (reason && !trimmed(*reason).empty()) trial.reason = checked_line(*reason, "A reason", limits::target);
  return trial;
}

void draw_side(Turn& turn, Trial& trial, int index) {
  Side& side = trial.sides[index];
  clear_lone_tests(turn, trial, side.terms);
  side.draws = draw_from(turn, deck_for(turn.state(), side.terms, trial.secret), side.terms.test());
  const bool may_redraw = turn.settings().suit_match == SuitMatch::redraw && suits_match(side.draws) &&
                          !side.redrawn && trial.kind != TrialKind::check;
  const TestResolved news{.trial = trial.id,
                          .secret = trial.secret,
                          .character = side.terms.character,
                          .target = side.terms.target,
                          .cards = cards_of(side.draws),
                          .outcome = kept_of(side.draws).outcome,
                          .may_redraw = may_redraw,
                          .reason = trial.reason,
                          .terms = side.terms,
                          .result = result_of(side, turn.settings())};
  tell(turn, trial.secret, sentence_on(news), news);
  if (!may_redraw) return settle_side(turn, trial, index);
  side.stage = SideStage::choosing;
  lay_down(turn, trial);
}

void settle_side(Turn& turn, Trial& trial, int index) {
  trial.sides[index].stage = SideStage::done;
  if (trial.sides.back().stage == SideStage::waiting) trial.sides.back().stage = SideStage::ready;
  lay_down(turn, trial);
  if (trial.kind == TrialKind::contest && !trial.is_open()) {
    tell(turn, trial.secret, ending_of(trial), ContestEnded{trial.id, trial.secret, trial.winner()});
  }
}

void excuse_sides(Turn& turn, Trial trial, const std::optional<CharacterId>& only) {
  bool changed = false;
  for (Side& side : trial.sides) {
    if (!side.is_open() || (only && side.terms.character != only)) continue;
    side.stage = side.draws.empty() ? SideStage::excused : SideStage::done;
    changed = true;
  }
  if (!changed) return;
  const auto is_excused = [](const Side& side) { return side.stage == SideStage::excused; };
  if (trial.kind == TrialKind::contest || std::all_of(trial.sides.begin(), trial.sides.end(), is_excused)) {
    turn.record(TrialErased{trial.id});
  } else {
    lay_down(turn, trial);
  }
}

void tell(Turn& turn, bool secret, const std::string& sentence, News news) {
  turn.announce(secret ? dm_alone() : everyone(), text(secret ? "In secret: " : "", sentence),
                std::move(news));
}

}  // namespace asterism
