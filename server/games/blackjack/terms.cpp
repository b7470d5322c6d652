#include "games/blackjack/terms.hpp"

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/refusal.hpp"

namespace asterism {
namespace {

TestDeckId deck_of_seat(const StateReader& state, const SeatId& seat) {
  return {state.get<BlackjackSettings>().test_decks == TestDecks::shared ? Token("table") : seat.value};
}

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
  return adjusted(request.character ? character_terms(viewer, viewer.character(*request.character), request)
                                    : bare_terms(viewer, request),
                  request.modifier, request.edge);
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

TestDeckId secret_test_deck() {
  return {"secret"};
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

}  // namespace asterism
