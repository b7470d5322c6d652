#include "archive/search_terms.hpp"

#include <doctest/doctest.h>

#include <sstream>

#include "campaign/view_chronicle.hpp"
#include "support/party.hpp"

namespace asterism {
namespace {

/// How many of an entry's terms a search would open. If none, the entry costs that search no time.
std::size_t terms_met(const Viewer& viewer, const ChronicleFilter& filter, const LogEntry& entry,
                      const LogEntry* step = nullptr) {
  std::istringstream terms(archive::terms_of(entry, step));
  const std::vector<std::vector<std::string>> lists = archive::terms_to_look_up(viewer, filter);
  std::size_t met = 0;
  for (std::string term; terms >> term;) {
    for (const std::vector<std::string>& list : lists) met += contains(list, term) ? 1 : 0;
  }
  return met;
}

RULE("no search opens a list of the index that a secret from its seat is in") {
  const ChronicleFilter filter{search_words("traitor"), std::vector{Topic::talk}, maggie};
  const LogEntry whisper = run(ada, Say{"the traitor", dm});
  const LogEntry roll = run(ada, RollDice{"d20 for the traitor", true});
  for (const LogEntry& secret : {whisper, roll}) {
    CHECK(terms_met(viewer(ada), filter, secret) > 0);
    CHECK(terms_met(viewer(dm), filter, secret) > 0);
    CHECK(terms_met(viewer(dm).as(state.roster.seat(ada)), filter, secret) > 0);
    CHECK(terms_met(viewer(ben), filter, secret) == 0);
    CHECK(terms_met(viewer(ben), {}, secret) == 0);
    CHECK(terms_met(Viewer::stranger(state), filter, secret) == 0);
  }

  for (Seat& seat : state.roster.seats) seat.role = seat.id == ben ? Role::dm : Role::player;
  CHECK(terms_met(viewer(ben), filter, roll) > 0);
  CHECK(terms_met(viewer(ben), filter, whisper) == 0);
  CHECK(terms_met(viewer(ben).as(state.roster.seat(ada)), filter, whisper) == 0);
}

RULE("an undo is filed under a person only for those who heard of the step") {
  const LogEntry step = run(dm, DrawTest{.character = maggie, .attribute = "dex", .secret = true});
  const LogEntry undo = run(dm, Undo{});
  const ChronicleFilter filter{.character = maggie};
  CHECK(terms_met(viewer(dm), filter, undo, &step) > 0);
  CHECK(terms_met(viewer(ben), filter, undo, &step) == 0);
}

}  // namespace
}  // namespace asterism
