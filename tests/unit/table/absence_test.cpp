// Characters that fall or retire, stand-ins, and the refill of a caster who missed a rest.
#include "campaign/query.hpp"
#include "support/party.hpp"

namespace asterism {
namespace {

const Subject hunch{Major::fool, Major::sun, Suit::cups, 2};
const Subject theory{Major::fool, Major::moon, Suit::cups};

/// Maggie has two artifacts, 640 gold, two guesses and a spell that only she knows.
struct Rich : Party {
  Rich() {
    set(&Settings::magic, Magic::both);
    set(&Settings::discoveries, Discoveries::caster);
    run(dm, GiveLoot{maggie, Cards{Major::moon, Major::star}});
    run(dm, SetGold{maggie, 640});
    run(ada, WriteNote{maggie, hunch, "Light?"});
    run(ada, WriteNote{maggie, theory, "Tides", "Ask the ferryman."});
    run(ada, CompleteCast{revealed()});
  }

  template <class Asked>
  auto ask(const SeatId& seat, const Asked& query) const {
    return asterism::answer(viewer(seat), records, query);
  }

  /// The spells and guesses in a journal, sorted.
  Sentences journal(const SeatId& seat, const CharacterId& character) const {
    Sentences found;
    for (const JournalEntry& entry : ask(seat, JournalQuery{character}).entries) {
      if (!entry.sightings.empty()) found.push_back(entry.sightings.front().spell->name);
      for (const JournalNote& note : entry.notes) found.push_back(note.guess);
    }
    std::sort(found.begin(), found.end());
    return found;
  }

  const Sentences all_she_knows{"Light?", "Thorn Whip", "Tides"};
};

}  // namespace

TEST_CASE_FIXTURE(Rich,
                  "a fallen character discards its hand, and keeps all else for its player and the DM") {
  const std::size_t discards = deck().discard.size() + hand(maggie).size();
  run(ada, RetireCharacter{maggie, true});
  CHECK(heard(ben).front() == "Maggie has fallen.");
  CHECK(deck().discard.size() == discards);
  CHECK(table(ben).departed->at(0).fallen);
  for (const SeatId& seat : {ada, dm}) {
    CHECK(text(ask(seat, EstateQuery{maggie}).cards) == "the Moon and the Star");
    CHECK(ask(seat, EstateQuery{maggie}).gold == 640);
    CHECK(journal(seat, maggie) == all_she_knows);
    CHECK(ask(seat, LoreQuery{maggie}).pages.size() == 1);
  }
  CHECK(answer_to([&] { ask(ben, EstateQuery{maggie}); }) ==
        "forbidden: What Maggie left is not yours to see.");
  CHECK(answer_to([&] { journal(ben, maggie); }) == "forbidden: What Maggie knows is not yours to read.");
}

TEST_CASE_FIXTURE(Rich, "the DM moves the goods of the departed, once, and can undo it") {
  run(ada, RetireCharacter{maggie});
  const PassOnGoods some{maggie, oswin, {{Major::moon}, 600}};
  CHECK(answer(ada, some) == "forbidden: Only the DM can do that.");
  run(dm, some);
  CHECK(heard(ben) == Sentences{"Oswin takes the Moon and 600 gold from what Maggie left."});
  CHECK(magic(ben).purses->at(oswin) == 600);
  CHECK(answer(dm, some) == "illegal_move: The Moon is not in Maggie's satchel.");
  CHECK(answer(dm, PassOnGoods{maggie, oswin, {{}, 41}}) == "illegal_move: Maggie did not leave 41 gold.");
  run(dm, Undo{});
  CHECK(ask(dm, EstateQuery{maggie}).gold == 640);
  CHECK(magic(ben).purses->at(oswin) == 0);
}

TEST_CASE_FIXTURE(
    Rich, "an heir reads the journal and lore, with the notes if the DM says so, and passes them on") {
  const bool notes = either_way();
  run(ada, RetireCharacter{maggie, true});
  run(dm, PassOnJournal{maggie, oswin, notes});
  CHECK(journal(ben, oswin) == (notes ? all_she_knows : Sentences{"Thorn Whip"}));
  CHECK(ask(ben, LoreQuery{oswin}).pages.size() == 2);

  const CharacterId third = create(ada, {"Pell"});
  run(ben, RetireCharacter{oswin});
  run(dm, PassOnJournal{oswin, third, true});
  CHECK(journal(ada, third) == Sentences{"Thorn Whip"});
}

TEST_CASE_FIXTURE(Rich, "a character returns with what it still has, and a fresh hand") {
  run(ada, RetireCharacter{maggie, true});
  run(dm, PassOnGoods{maggie, oswin, {{}, 40}});
  CHECK(answer(ada, ReturnCharacter{maggie}) == "forbidden: Only the DM can do that.");
  run(dm, ReturnCharacter{maggie});
  CHECK(magic(ada).purses->at(maggie) == 600);
  CHECK(hand(maggie).size() == 9);
  CHECK(journal(ada, maggie) == all_she_knows);
  CHECK(ask(ada, LoreQuery{maggie}).pages.size() == 1);
  CHECK(answer(dm, ReturnCharacter{maggie}) == "not_found: That character has not fallen or retired.");
  run(ada, RetireCharacter{maggie});
  CHECK_FALSE(table(ben).departed->at(0).fallen);
}

TEST_CASE_FIXTURE(Rich, "a hidden NPC that departs stays unknown, even as it is looted") {
  const CharacterId lich = create(dm, {.name = "Lich", .hidden = true});
  run(dm, SetGold{lich, 5});
  run(dm, RetireCharacter{lich, true});
  CHECK(table(ada).departed->empty());
  CHECK(answer_to([&] { ask(ada, EstateQuery{lich}); }) ==
        answer_to([&] { ask(ada, EstateQuery{{"nobody"}}); }));
  run(dm, PassOnGoods{lich, oswin, {{}, 5}});
  CHECK(heard(ben) == Sentences{"Oswin takes 5 gold."});
  CHECK(heard(ada) == Sentences{"Oswin takes some gold."});
  CHECK(answer(dm, PassOnJournal{lich, oswin}).starts_with("illegal_move: The players never knew of Lich"));
}

TEST_CASE_FIXTURE(Rich,
                  "an undo of version 1, which says nothing of the departed, leaves them as they were") {
  run(ada, RetireCharacter{maggie});
  PlayRestored old{state.play};
  old.play.departed = {};
  run(dm, SetGold{oswin, 1});
  commit({.events = {old}});
  CHECK(ask(dm, EstateQuery{maggie}).gold == 640);
}

TEST_CASE_FIXTURE(Rich, "a stand-in plays the hand and knows its spells, but no note, guess or whisper") {
  CHECK(answer(ben, SetStandIn{ada, ben}) ==
        "forbidden: Only the absent player or the DM says who stands in.");
  run(ada, SetStandIn{ada, ben});
  CHECK(magic(ben).hands->at(maggie) == hand(maggie));
  CHECK(magic(ben).satchels->at(maggie).size() == 2);
  CHECK(journal(ben, maggie) == Sentences{"Thorn Whip"});
  run(ada, WriteNote{maggie, hunch, "Fire?"});
  CHECK(heard(ben).empty());
  run(dm, Say{"psst", ada});
  CHECK(heard(ben).empty());

  stack_hand(maggie, {three_of_cups, Major::strength, five_of_wands});
  run(ben, thorn_whip());
  const CastId cast = state.play.casts.back().id;
  run(dm, RevealCast{cast});
  run(ben, CompleteCast{cast});
  for (const SeatId& seat : {ada, ben}) CHECK(news<CastEnded>(seat)->spell->name == "Thorn Whip");

  run(either_way() ? ada : dm, SetStandIn{ada, std::nullopt});
  CHECK_FALSE(magic(ben).hands->contains(maggie));
  CHECK(answer(ben, thorn_whip()) == "forbidden: Maggie is not your character.");
}

TEST_CASE_FIXTURE(
    Rich, "a stand-in neither changes the character, nor writes for it, nor trades it to themselves") {
  run(dm, SetStandIn{ada, ben});
  const LoreId page = ask(ben, LoreQuery{maggie}).pages.at(0).id;
  for (const Command& command :
       std::vector<Command>{RetireCharacter{maggie}, UpdateCharacter{.character = maggie, .level = 4},
                            WriteNote{maggie, hunch, "No"}, ShareEntry{maggie, hunch, oswin},
                            DismissNotes{maggie, hunch}, ShareLore{maggie, page, oswin}})
    CHECK(answer(ben, command) ==
          "forbidden: That is for Maggie's own player to do, and not for a stand-in.");
  const std::string refusal = "forbidden: A stand-in cannot play both sides of a trade. Ask the DM to.";
  CHECK(answer(ben, OfferTrade{maggie, oswin, Goods{{}, 640}}) == refusal);
  run(ben, OfferTrade{.from = oswin, .to = maggie, .ask = Goods{{}, 640}});
  CHECK(answer(ben, AcceptTrade{state.play.trades.back().id}) == refusal);
}

RULE("a stand-in ends when either seat leaves or becomes the DM's") {
  run(ada, SetStandIn{ada, ben});
  const SeatId seat = either_way() ? ada : ben;
  const State before = state;
  run(dm, RemoveSeat{seat});
  CHECK(table(dm).stand_ins->empty());
  state = before;
  run(dm, HandOverTable{seat});
  CHECK(table(dm).stand_ins->empty());
}

RULE("a caster who missed a short rest keeps one refill, at its price") {
  run(dm, BeginRest{RestKind::short_});
  run(ben, Refill{oswin, {}, 1});
  run(dm, EndRest{});
  CHECK(*magic(ada).kept_refills == std::vector{maggie});
  CHECK(magic(ada).free_refills->empty());
  const std::string too_late = "wrong_stage: Hit dice are spent in a short rest, which the DM begins.";
  CHECK(answer(ben, Refill{oswin, {}, 1}) == too_late);
  CHECK(answer(ada, Refill{maggie}) == "illegal_move: In a short rest, a refill costs at least one hit die.");

  SUBCASE("which is used up") {
    run(ada, Refill{maggie, {}, 1});
    CHECK(hand(maggie).size() == 9);
    CHECK(sheet(maggie).hit_dice == 2);
  }
  SUBCASE("until they cast") {
    run(dm, VoidCast{revealed()});
    CHECK(*magic(ada).kept_refills == std::vector{maggie});
    run(ada, CompleteCast{revealed()});
  }
  SUBCASE("or the next rest begins") {
    run(dm, BeginRest{RestKind::long_});
    run(dm, EndRest{});
  }
  CHECK(answer(ada, Refill{maggie, {}, 1}) == too_late);
}

}  // namespace asterism
