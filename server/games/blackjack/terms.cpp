#include "games/blackjack/terms.hpp"

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "games/blackjack/plans.hpp"

namespace asterism {
namespace {

int checked_modifier(int modifier) {
  return checked_number(modifier, "A modifier", -limits::modifier, limits::modifier);
}

TestTerms character_terms(const Viewer& viewer, const Character& character, const TestRequest& request) {
  require(!request.score && !request.name, Code::bad_request,
          "Test either a character's attribute or a bare score, not both.");
  if (!request.attribute) refuse(Code::bad_request, "Say which attribute ", character.name(), " tests.");
  require_attribute(viewer.state().get<TableSettings>(), *request.attribute);
  return {.character = character.id,
          .name = character.name(),
          .attribute = request.attribute,
          .target = score_of(character.sheet, *request.attribute)};
}

TestTerms bare_terms(const Viewer& viewer, const TestRequest& request) {
  if (!request.score)
    refuse(Code::bad_request, "A test needs a character and an attribute, or a bare score.");
  if (request.attribute) require_attribute(viewer.state().get<TableSettings>(), *request.attribute);
  const bool named = request.name && !trimmed(*request.name).empty();
  return {.name = named ? checked_line(*request.name, "A name", limits::name) : "The DM",
          .attribute = request.attribute,
          .target = checked_number(*request.score, "A score", 1, limits::score)};
}

}  // namespace

TestTerms terms_of(const Viewer& viewer, const TestRequest& request) {
  TestTerms terms = request.character ? character_terms(viewer, viewer.character(*request.character), request)
                                      : bare_terms(viewer, request);
  if (request.floor) terms.floor = checked_number(*request.floor, "A floor", 0, limits::card_value);
  return adjusted(std::move(terms), request.modifier, request.edge);
}

TestTerms adjusted(TestTerms terms, std::optional<int> modifier, std::optional<Edge> edge) {
  const int more = checked_modifier(modifier.value_or(0));
  terms.modifier = checked_modifier(terms.modifier + more);
  terms.target += more;
  if (edge) terms.edge = terms.edge.value_or(*edge) == *edge ? edge : std::nullopt;
  return terms;
}

bool checked_secret(const Seat& seat, std::optional<bool> secret) {
  require(seat.role == Role::dm || !secret.value_or(false), Code::forbidden,
          "Only the DM can do that in secret.");
  return secret.value_or(false);
}

std::optional<std::string> checked_reason(const std::optional<std::string>& reason) {
  if (!reason || trimmed(*reason).empty()) return std::nullopt;
  return checked_line(*reason, "A reason", limits::target);
}

bool is_hidden(const StateReader& state, const TestTerms& terms) {
  return terms.character && state.is_hidden(*terms.character);
}

const Trial& trial_on_table(const Viewer& viewer, const TrialId& id) {
  const Trial* trial = find_by_id(viewer.state().get<TestsInPlay>().trials, id);
  if (trial == nullptr || (trial->secret && !viewer.is_dm())) {
    refuse(Code::not_found, "That test is no longer on the table.");
  }
  return *trial;
}

const Side& side_of(const Trial& trial, int side) {
  require(side >= 0 && side < static_cast<int>(trial.sides.size()), Code::not_found,
          "That test has no such side.");
  return trial.sides[side];
}

TestDeckId table_test_deck() {
  return {"table"};
}

TestDeckId secret_test_deck() {
  return {"secret"};
}

TestDeckId deck_of_seat(const StateReader& state, const SeatId& seat) {
  return state.get<BlackjackSettings>().test_decks == TestDecks::shared ? table_test_deck()
                                                                        : TestDeckId{seat.value};
}

std::vector<TestDeckId> open_test_decks(const StateReader& state) {
  std::vector<TestDeckId> decks;
  for (const Seat& seat : state.roster().seats) {
    const TestDeckId deck = deck_of_seat(state, seat.id);
    if (seat.role != Role::spectator && !contains(decks, deck)) decks.push_back(deck);
  }
  return decks;
}

TestDeckId deck_for(const StateReader& state, const TestTerms& terms, bool secret) {
  if (secret) return secret_test_deck();
  const Roster& roster = state.roster();
  return deck_of_seat(state, terms.character ? roster.character(*terms.character).seat : roster.dm().id);
}

TestDeckId deck_to_plan(const StateReader& state, const std::optional<SeatId>& seat) {
  if (!seat) return table_test_deck();
  const Seat& owner = state.roster().seat(*seat);
  require(state.get<BlackjackSettings>().test_decks == TestDecks::per_seat, Code::illegal_move,
          "The table shares one test deck. Choose one for each seat in the settings first.");
  require(owner.role != Role::spectator, Code::illegal_move, owner.name,
          " only watches, and has no test deck.");
  return deck_of_seat(state, owner.id);
}

Variants variants_of(const StateReader& state, const TestDeckId& deck) {
  const auto& settings = state.get<BlackjackSettings>();
  return {state.get<TableSettings>().numbering,
          settings.criticals,
          settings.critical_failure,
          settings.dire_majors,
          settings.aces,
          &state.get<DeckPlans>().of(deck)};
}

}  // namespace asterism
