// Evenings, the DM's notes on them, and what is new for each seat.
#include "base/limits.hpp"
#include "campaign/query.hpp"
#include "support/party.hpp"

namespace asterism {
namespace {

constexpr Time day = 86'400'000;

struct Weeks : Party {
  Weeks() {
    set(&Settings::magic, Magic::both);
    now += day;
    played = now + 1000;
    run(ada, CompleteCast{revealed()});
    now += 20 * day;
  }

  template <class Asked>
  auto ask(const SeatId& seat, const Asked& query) const {
    return asterism::answer(viewer(seat), records, query);
  }

  Sentences unseen(const SeatId& seat) const {
    Sentences lines;
    for (const ShelfLines& shelf : ask(seat, UnseenQuery{}).shelves) {
      for (const GameEvent& event : shelf.events)
        lines.push_back(text(name_of(shelf.shelf), ": ", event.text));
    }
    return lines;
  }

  Time played = 0;
};

}  // namespace

TEST_CASE_FIXTURE(Weeks,
                  "last time is the last evening of play, and neither the DM's preparing nor a day of talk") {
  run(dm, GiveLoot{maggie, Cards{Major::moon}});
  run(dm, AddFoes{.monster = "Goblin"});
  now += day;
  run(ben, Say{"See you on Friday."});
  for (const SeatId& seat : {dm, ada, ben}) {
    const EveningLines last = ask(seat, EveningQuery{.played = true, .types = Sentences{"cast.ended"}});
    CHECK(last.began == played);
    REQUIRE(last.events.size() == 1);
    CHECK(get<CastEnded>(last.events[0].news.value).discovery);
    REQUIRE(last.passed.size() == 2);
    CHECK(ask(seat, EveningQuery{last.passed[0]}).events.size() == 2);
    CHECK(ask(seat, EveningQuery{last.passed[1]}).began == played);
  }
  CHECK(ask(ada, EveningQuery{.played = true, .ended_by = played}).began == 0);
}

TEST_CASE_FIXTURE(Weeks, "private lines make no evening of their own, and a public recap has none") {
  run(dm, Say{"psst", ada});
  const EveningLines mine = ask(ada, EveningQuery{});
  CHECK(mine.began == played);
  CHECK(mine.events.back().text == "Dana (DM) whispers to Ada: “psst”");
  for (const GameEvent& event : ask(ada, EveningQuery{.public_only = true}).events)
    CHECK_FALSE(event.private_);
}

TEST_CASE_FIXTURE(Weeks, "a spell is a discovery only once") {
  stack_hand(maggie, {three_of_cups, Major::strength, five_of_wands});
  run(ada, CompleteCast{revealed()});
  CHECK_FALSE(news<CastEnded>(ben)->discovery);
}

TEST_CASE_FIXTURE(Weeks, "the DM keeps notes on an evening, secret and shared") {
  run(dm, WriteEveningNotes{played, false, "The mayor is a ghoul."});
  CHECK(heard(ada).empty());
  CHECK(unseen(ada).empty());
  run(dm, WriteEveningNotes{played, true, "We met the mayor."});
  run(dm, WriteEveningNotes{played, true, "We met the mayor.\n\nHe was pale."});
  const EveningNotesQuery query{played, played + day};
  CHECK(ask(dm, query).secret == "The mayor is a ghoul.");
  CHECK_FALSE(ask(ada, query).secret);
  CHECK(ask(ada, query).shared == "We met the mayor.\n\nHe was pale.");
  CHECK(ask(ada, EveningNotesQuery{played + 1, now}).shared.empty());
  CHECK(answer(dm, WriteEveningNotes{played, true, std::string(limits::note + 1, 'x')}) ==
        "bad_request: An evening's notes can be 10000 characters at most.");
}

TEST_CASE_FIXTURE(Weeks, "what a seat is given stays new until that seat has seen it") {
  run(dm, GiveLoot{maggie, Cards{Major::moon}});
  run(dm, UpdateCharacter{.character = maggie, .level = 4});
  run(dm, GiveLoot{maggie, Cards{Major::star}});
  run(ben, UpdateCharacter{.character = oswin, .level = 4});
  const std::string level = "sheet: The DM changes Maggie's level from 3 to 4.";
  CHECK(unseen(ada) ==
        Sentences{"satchel: Maggie finds the Moon.", "satchel: Maggie finds the Star.", level});
  CHECK(unseen(ben).empty());
  CHECK(unseen(dm) == Sentences{"sheet: Ben changes Oswin's level from 3 to 4."});

  run(ada, MarkSeen{{Shelf::satchel}});
  CHECK(unseen(ada) == Sentences{level});
  CHECK(answer(ada, MarkSeen{{Shelf::satchel}}) == "illegal_move: You have seen that already.");
  run(dm, Undo{});
  CHECK(unseen(ada) == Sentences{level});
}

TEST_CASE_FIXTURE(Weeks, "more on a shelf that was summed up, but never opened, is news again") {
  run(dm, Say{"one", ada});
  const Time first = now;
  run(ada, MarkSeen{{}, first});
  run(dm, Say{"two", ada});
  const NewOnShelf mark = table(ada).bookmark->shelves.at(0);
  CHECK(mark.since == first);
  CHECK(mark.renewed == now);
  run(dm, Say{"three", ada});
  CHECK(records.log.back().events.empty());
  CHECK(unseen(ada).size() == 3);
}

TEST_CASE_FIXTURE(Weeks, "a player who was away reads what befell their character") {
  run(ada, SetStandIn{ada, ben});
  run(ben, DamageFighter{{maggie.value}, 4});
  run(ben, DamageFighter{{oswin.value}, 2});
  run(dm, SetStandIn{ada, std::nullopt});
  CHECK(unseen(ada) == Sentences{"absence: Maggie is dealt 4 damage."});
}

}  // namespace asterism
