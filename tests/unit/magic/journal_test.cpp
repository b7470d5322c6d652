#include "discoverers.hpp"
#include "games/magic/spell_list/taught.hpp"
#include "support/party.hpp"

using namespace asterism;

namespace {

using Lines = std::vector<std::string>;

struct BlankJournals : Discoverers {
  BlankJournals() { burn_all_lore(); }
  const Subject whip = Subject::of(vines);
  const Subject wands{Major::hermit, Major::strength, Suit::wands, std::nullopt};
};

}  // namespace

TEST_CASE_FIXTURE(BlankJournals, "Choking a spell back does not unlearn what the reveal taught") {
  const CastId cast = reveal();
  CHECK(sightings(maggie) == Lines{"Thorn Whip: Maggie felt it gather, aimed at the goblin."});
  chance.next_rolls = {20};
  run(ann, CancelCast{cast});
  CHECK(sightings(maggie) == Lines{"Thorn Whip: Maggie choked it back."});
  CHECK(journal(maggie).at(0).sightings.at(0).at == now);
  CHECK(journal(pell).empty());
}

TEST_CASE_FIXTURE(BlankJournals, "A spell that goes off is learned by the party, or only by the caster") {
  const Lines learned{"Thorn Whip: Maggie cast it at the goblin."};
  SUBCASE("party") {
    cast();
    CHECK(sightings(pell) == learned);
    CHECK(ask(watcher, JournalQuery{}).total == 1);
  }
  SUBCASE("caster") {
    set(&Settings::discoveries, Discoveries::caster);
    cast();
    set(&Settings::discoveries, Discoveries::party);
    CHECK(journal(pell).empty());
    CHECK(ask(watcher, JournalQuery{}).total == 0);
  }
  CHECK(sightings(maggie) == learned);
}

TEST_CASE_FIXTURE(BlankJournals, "Everyone learns of a fizzle, and nobody of cards taken back") {
  set(&Settings::discoveries, Discoveries::caster);
  stack_hand(maggie, {vines.focus, vines.fulcrum, vines.cathexis});
  const BeginCast begin{maggie, "the door", vines.focus, vines.fulcrum, vines.cathexis};
  run(ann, begin);
  run(ann, VoidCast{state.play.casts.back().id});
  CHECK(journal(maggie).empty());
  run(ann, begin);
  run(dm, RevealCast{.cast = state.play.casts.back().id, .fizzle = true});
  CHECK(sightings(pell) == Lines{"fizzle: Maggie's cards burned, and nothing happened."});
}

TEST_CASE_FIXTURE(BlankJournals, "An NPC's cast teaches the party only if its spell is named") {
  run(dm, CastAsNpc{.caster = "the hag", .spell = "Fireball", .withheld = true});
  run(dm, CastAsNpc{.caster = "the hag", .spell = "Fireball", .secret = true});
  CHECK(sightings(pell).empty());
  CHECK(journal(pell).at(0).glimpses.size() == 1);
  run(dm, CastAsNpc{.caster = "the hag", .spell = "Fireball", .target = "Pell"});
  CHECK(sightings(pell) == Lines{"Fireball: The hag cast it at Pell."});
}

TEST_CASE_FIXTURE(BlankJournals, "If the DM changes an entry, the journal keeps what was seen") {
  cast();
  run(dm, EditList{.asterisms = {vines}, .spell = "Fireball"});
  CHECK(sightings(maggie) == Lines{"Thorn Whip: Maggie cast it at the goblin."});
  for (int again = 0; again < 6; ++again) cast();
  const JournalEntry entry = journal(maggie).at(0);
  CHECK(entry.times == 7);
  CHECK(entry.sightings.size() == 5);
  CHECK(entry.sightings.front().spell->name == "Fireball");
  CHECK(entry.sightings.back().spell->name == "Thorn Whip");
}

TEST_CASE_FIXTURE(BlankJournals, "Knowledge is never undone") {
  cast();
  for (int step = 0; step < 3; ++step) run(dm, Undo{});
  CHECK(hand(maggie).size() == 3);
  CHECK(sightings(pell) == Lines{"Thorn Whip: Maggie cast it at the goblin."});
  CHECK(discovered_asterisms(state).contains(vines));
}

TEST_CASE_FIXTURE(BlankJournals, "A character handed to another seat brings its journal") {
  reveal();
  const auto read_by = [&](const SeatId& seat) {
    return answer_to([&] { CHECK(ask(seat, JournalQuery{maggie}).total == 1); });
  };
  CHECK(read_by(bob) == "forbidden: What Maggie knows is not yours to read.");
  CHECK(read_by(dm) == "accepted");
  run(dm, AssignCharacter{maggie, bob});
  CHECK(read_by(bob) == "accepted");
  CHECK(read_by(ann) == "forbidden: What Maggie knows is not yours to read.");
}

TEST_CASE_FIXTURE(BlankJournals, "A note replaces the last, and an empty one rubs it out") {
  run(ann, WriteNote{maggie, wands, "plants?", "ask the hag"});
  CHECK(heard(bob).empty());
  run(ann, WriteNote{maggie, wands, " thorns ", ""});
  REQUIRE(journal(maggie).at(0).notes.size() == 1);
  CHECK(journal(maggie).at(0).guess() == "thorns");
  run(ann, WriteNote{maggie, wands, "", ""});
  CHECK(journal(maggie).empty());
}

TEST_CASE_FIXTURE(BlankJournals, "A note on cards that make no asterism is refused with its cause") {
  CHECK(answer(ann, WriteNote{maggie, {Major::tower, Major::star, Suit::cups, 1}, "?", ""}) ==
        "bad_request: The Tower is not a focus.");
  CHECK(answer(ann, WriteNote{maggie, {Major::fool, Major::star, Suit::cups, 15}, "?", ""})
            .starts_with("bad_request: A rank"));
  CHECK(answer(ann, WriteNote{maggie, whip, "", std::string(10'001, 'x')}).find("10") != std::string::npos);
  CHECK(answer(bob, WriteNote{maggie, whip, "?", ""}) == "forbidden: Maggie is not your character.");
  CHECK(journal(maggie).empty());
}

TEST_CASE_FIXTURE(BlankJournals,
                  "An entry shared with one friend reaches them as it stood, and nobody else") {
  set(&Settings::discoveries, Discoveries::caster);
  const SeatId cid = join("Cid");
  const CharacterId oswin = create(cid, {.name = "Oswin"});
  CHECK(
      answer(ann, ShareEntry{maggie, whip, pell}).starts_with("not_found: Maggie's journal has nothing on"));
  cast();
  run(ann, WriteNote{maggie, whip, "", "pulls them closer"});
  run(ann, ShareEntry{maggie, whip, pell});
  CHECK(heard(cid).empty());
  run(ann, WriteNote{maggie, whip, "", "Pell must never know"});
  cast(vines, "Fireball");

  const JournalEntry told = journal(pell).at(0);
  CHECK(sightings(pell) == Lines{"Thorn Whip: Maggie cast it at the goblin."});
  CHECK(told.sightings.at(0).told_by == "Maggie");
  CHECK(told.notes.at(0).note == "pulls them closer");
  CHECK(journal(maggie).at(0).shared_with == Lines{"Pell"});
  CHECK(journal(oswin).empty());

  SUBCASE("who may pass on the spell, but not the friend's notes") {
    run(bob, ShareEntry{pell, whip, std::nullopt});
    CHECK(sightings(oswin) == Lines{"Thorn Whip: Maggie cast it at the goblin."});
    CHECK(journal(oswin).at(0).notes.empty());
    CHECK_FALSE(journal(maggie).at(0).sightings.back().told_by.has_value());
  }
}

TEST_CASE_FIXTURE(BlankJournals, "Nothing is shared by or with a hidden NPC") {
  const CharacterId lich = create(dm, {.name = "The Lich", .class_ = "wizard", .hidden = true});
  run(dm, WriteNote{lich, whip, "vines", ""});
  run(ann, WriteNote{maggie, whip, "vines", ""});
  const std::string refusal =
      "illegal_move: The Lich is hidden from the players, and sharing would give that away.";
  CHECK(answer(dm, ShareEntry{lich, whip, std::nullopt}) == refusal);
  CHECK(answer(dm, ShareEntry{maggie, whip, lich}) == refusal);
  CHECK(answer(ann, ShareEntry{maggie, whip, lich}) ==
        answer(ann, ShareEntry{maggie, whip, CharacterId{"nobody"}}));
}

TEST_CASE_FIXTURE(BlankJournals, "The journal is searched by spell, card and note, and read in pages") {
  cast();
  for (std::size_t index = 0; index < 35; ++index)
    run(ann, WriteNote{maggie, Subject::of(Asterism::at(index)), text("idea ", index), ""});
  const auto found = [&](const char* search) { return ask(ann, JournalQuery{maggie, search}).total; };
  CHECK(found("THORN") == 1);
  CHECK(found("hermit goblin") == 1);
  CHECK(found("idea") == 35);
  CHECK(found("idea hermit") == 0);
  CHECK(journal(maggie).size() == 30);
  CHECK(journal(maggie).front().guess() == "idea 34");
  const JournalPage rest = ask(ann, JournalQuery{.character = maggie, .skip = 30});
  REQUIRE(rest.entries.size() == 6);
  CHECK(rest.entries.back().subject == whip);
}

TEST_CASE_FIXTURE(BlankJournals, "A note that was replaced is not read, unless it was shared as it stood") {
  for (int draft = 0; draft < 20; ++draft) {
    run(ann, WriteNote{maggie, wands, "", text("draft ", draft)});
    if (draft == 7) run(ann, ShareEntry{maggie, wands, pell});
  }
  records.documents_read = 0;
  CHECK(journal(maggie).at(0).notes.at(0).note == "draft 19");
  CHECK(journal(pell).at(0).notes.at(0).note == "draft 7");
  CHECK(records.documents_read == 4);  // each note, and each side's line of the sharing
}

TEST_CASE_FIXTURE(BlankJournals,
                  "A page of a long journal is as a search has it, and reads only its own lines") {
  for (std::size_t turn = 0; turn < 120; ++turn) {
    const Asterism cards = Asterism::at(turn * turn % 211);
    const Subject subject = Subject::of(cards);
    if (turn % 40 == 0) set(&Settings::discoveries, turn == 40 ? Discoveries::party : Discoveries::caster);
    turn % 9 == 0 ? void(run(ann, WriteNote{maggie, subject, "a guess", ""})) : cast(cards, "Entangle");
    if (turn % 5 == 0) run(ann, ShareEntry{maggie, subject, pell});
    if (turn % 27 == 0) run(ann, WriteNote{maggie, subject, "", ""});
  }
  const auto outline = [](const JournalPage& page) {
    Lines lines{text(page.total)};
    for (const JournalEntry& entry : page.entries)
      lines.push_back(text(entry.subject, entry.times, " ", entry.sightings.size(), " ", entry.notes.size()));
    return lines;
  };
  for (const CharacterId& reader : {maggie, pell}) {
    for (const int skip : {0, 30, 90, 200}) {
      // Every subject has that word.
      CHECK(outline(ask(dm, JournalQuery{.character = reader, .skip = skip})) ==
            outline(ask(dm, JournalQuery{.character = reader, .search = "and", .skip = skip})));
    }
  }
  records.documents_read = 0;
  CHECK(ask(ann, JournalQuery{maggie}).total > 90);
  CHECK(records.documents_read < std::ssize(records.filed) / 2);
}

TEST_CASE_FIXTURE(BlankJournals, "The grid of families fills in, under the player's own name for one") {
  cast(wands.family().with_rank(9), "Entangle");
  cast();
  FamilyKnown known = ask(ann, FamiliesQuery{maggie}).families.at(0);
  CHECK(known.ranks == std::vector{5, 9});
  CHECK(known.label == "Thorn Whip");
  run(ann, WriteNote{maggie, wands, "plants", ""});
  known = ask(ann, FamiliesQuery{maggie}).families.at(0);
  CHECK(known.label == "plants");
  CHECK(known.source == KnownFrom::journal);
}

TEST_CASE_FIXTURE(BlankJournals,
                  "Hints lay what is known, show near misses, and say nothing of the unknown") {
  const Card spare(3, Suit::cups);
  stack_hand(maggie, {spare, vines.fulcrum, vines.cathexis});
  CHECK(ask(ann, HintsQuery{maggie}).hints.empty());

  cast({Major::hermit, Major::tower, vines.cathexis}, "Shatter");
  cast(wands.family().with_rank(9), "Entangle");
  cast();
  stack_hand(maggie, {spare, vines.fulcrum, vines.cathexis});
  run(dm, EditList{.asterisms = {vines}, .spell = "Fireball"});
  const std::vector<Hint> hints = ask(ann, HintsQuery{maggie}).hints;
  REQUIRE(hints.size() == 2);
  CHECK(hints[0].spell == "Thorn Whip");
  CHECK(text(hints[0].laying.value()) == "the Three of Cups as the Hermit, Strength and the Five of Wands");
  CHECK(hints[1].spell == "Entangle");
  CHECK_FALSE(hints[1].laying.has_value());
}

TEST_CASE_FIXTURE(BlankJournals, "Notes stay with whoever wrote them when a character changes hands") {
  run(ann, WriteNote{maggie, wands, "thorns", "Bob is a bore"});
  SUBCASE("written now") {}
  SUBCASE("written before notes named their writer") {
    std::vector<LogEntry> log = std::exchange(records, {}).log;
    for (LogEntry& entry : log) {
      for (Document& document : entry.papers) {
        if (auto* line = get_if<JournalDocument>(&document.body))
          std::get<NoteLine>(line->words).writer.reset();
      }
      records.add(entry);
    }
  }
  run(dm, AssignCharacter{maggie, bob});
  CHECK(journal(maggie).empty());
  CHECK(ask(bob, FamiliesQuery{maggie}).families.empty());
  run(bob, ShareEntry{maggie, wands, pell});
  CHECK(journal(pell).empty());
  CHECK(ask(dm, JournalQuery{maggie}).entries.at(0).notes.at(0).by == "Ann");

  run(bob, WriteNote{maggie, wands, "vines", ""});
  run(dm, AssignCharacter{maggie, ann});
  REQUIRE(journal(maggie).at(0).notes.size() == 1);
  CHECK(journal(maggie).at(0).notes.at(0).note == "Bob is a bore");
}

TEST_CASE_FIXTURE(BlankJournals, "A friend's guess never replaces one's own label, and can be struck out") {
  const auto label = [&] { return ask(ann, FamiliesQuery{maggie}).families.at(0).label; };
  run(bob, WriteNote{pell, wands, "rubbish", ""});
  const auto with = either_way() ? std::optional(maggie) : std::nullopt;
  run(bob, ShareEntry{pell, wands, with});
  CHECK(label() == "rubbish");
  run(ann, WriteNote{maggie, whip, "thorns", ""});
  run(bob, ShareEntry{pell, wands, with});
  CHECK(label() == "thorns");
  cast();
  CHECK(label() == "Thorn Whip");

  CHECK(journal(maggie).size() == 2);
  run(ann, DismissNotes{maggie, wands});
  CHECK(heard(bob).empty());
  CHECK(journal(maggie).size() == 1);
  run(bob, ShareEntry{pell, wands, with});
  CHECK(journal(maggie).size() == 2);
}
