#include "base/limits.hpp"
#include "campaign/view_chronicle.hpp"
#include "support/party.hpp"

namespace asterism {

RULE("a player makes one character, and the DM any number for any seat") {
  CHECK(answer(ada, CreateCharacter{"Twin"}) ==
        "forbidden: You already have a character. The DM can give you another.");
  const CharacterId second = create(dm, {.name = "Twin", .class_ = "bard", .seat = ada});
  CHECK(magic(ada).hands->contains(second));
  CHECK(answer(join("Sam", Role::spectator), CreateCharacter{"X"}) ==
        "forbidden: A spectator can only watch.");
}

RULE("a sheet that cannot be is refused with its cause") {
  CHECK(answer(dm, CreateCharacter{" "}) == "bad_request: A name cannot be empty.");
  CHECK(answer(dm, CreateCharacter{std::string(81, 'x')}) ==
        "bad_request: A name can be 80 characters at most.");
  CHECK(answer(dm, CreateCharacter{"X", "bard", 21}) == "bad_request: A level must be from 1 to 20, not 21.");
  CHECK(answer(dm, CreateCharacter{"X", "bard", 1, {{"wis", 31}}}) ==
        "bad_request: Wisdom must be from 1 to 30, not 31.");
  CHECK(answer(dm, CreateCharacter{"X", "bard", 1, {{"luck", 9}}}) ==
        "bad_request: This campaign has no attribute called “luck”. It has str, dex, con, int, wis and cha.");
}

RULE("a name's limit counts characters, not bytes") {
  std::string name;
  for (int letter = 0; letter < 80; ++letter) name += "星";
  CHECK(answer(dm, CreateCharacter{name}) == "accepted");
}

RULE("retiring a character discards its cards") {
  run(ada, RetireCharacter{maggie});
  CHECK(deck().discard.size() == 6);
  CHECK(table(ben).characters->size() == 1);
  CHECK(answer(ada, CreateCharacter{"Heir"}) == "accepted");
}

RULE("a character handed to another seat takes its hand, and leaves its past") {
  run(dm, DiscardCards{maggie, {Major::death}});
  const LogEntry past = records.log.back();
  run(dm, AssignCharacter{maggie, ben});
  CHECK(magic(ben).hands->contains(maggie));
  CHECK(magic(ada).hands->empty());
  CHECK(news_for(viewer(ben), past).at(0).text == "The DM discards 1 card from Maggie's hand.");
}

RULE("a removed seat's characters pass to the DM") {
  run(dm, RemoveSeat{ada});
  CHECK(sheet(maggie).seat == dm);
  CHECK(answer(ada, Say{"hello"}).starts_with("not_found"));
  CHECK(answer(dm, RemoveSeat{dm}).starts_with("illegal_move"));
}

RULE("the DM's role passes on with its NPCs and its secrets") {
  const CharacterId lich = create(dm, {.name = "Lich", .class_ = "wizard", .hidden = true});
  const LogEntry secret = records.log.back();
  run(dm, HandOverTable{ada});
  CHECK(magic(ada).hands->contains(lich));
  CHECK(magic(dm).hands->empty());
  CHECK(news_for(viewer(dm), secret).empty());
  CHECK(answer(dm, Undo{}) == "forbidden: Only the DM can do that.");
}

RULE("a hidden NPC draws from a deck of its own, and to a player is not there") {
  const std::size_t pile = deck().pile.size();
  const CharacterId lich = create(dm, {.name = "Lich", .class_ = "wizard", .hidden = true});
  CHECK(heard(ada).empty());
  CHECK(hand(lich).size() == 9);
  CHECK(deck().pile.size() == pile);
  CHECK(magic(ada).decks->size() == 1);
  CHECK(answer(ada, RetireCharacter{lich}) == answer(ada, RetireCharacter{{"nobody"}}));
  run(dm, HideCharacter{lich, false});
  CHECK(deck().pile.size() == pile - 9);
}

RULE("the limit on characters does not count hidden ones against a player") {
  set(&Settings::magic, Magic::off);
  while (table(dm).characters->size() < limits::characters) create(dm, {.name = "Spy", .hidden = true});
  CHECK(answer(dm, CreateCharacter{"Spy"}).starts_with("limit_reached"));
  CHECK(answer(join("Cy"), CreateCharacter{"Pell"}) == "accepted");
}

RULE("a table seats fifty") {
  while (state.roster.seats.size() < limits::seats) join("Guest");
  CHECK(answer_to([&] { join("Late"); }) ==
        "limit_reached: This table is full: it has 50 seats. The DM can remove one.");
}

RULE("without magic nothing is dealt or cast, and turning it on again keeps the old hands") {
  const Cards before = hand(maggie);
  set(&Settings::magic, Magic::off);
  const CharacterId pell = create(dm, {"Pell", "bard"});
  CHECK(magic(dm).hands->empty());
  CHECK(answer(ada, thorn_whip()) == "illegal_move: This campaign is played without magic.");
  set(&Settings::magic, Magic::hands);
  CHECK(hand(maggie) == before);
  CHECK(hand(pell).size() == 7);
}

RULE("undo takes back the latest change, then the one before, and leaves talk alone") {
  run(ada, CompleteCast{revealed()});
  run(ben, Say{"Ouch"});
  CHECK((*table(dm).undo)->text == "Maggie casts Thorn Whip at the goblin.");
  CHECK((*table(dm).undo)->seen_by == std::vector{ada, ben});
  run(dm, Undo{});
  CHECK(state.play.casts.at(0).stage == Stage::revealed);
  run(dm, Undo{});
  CHECK(state.play.casts.at(0).stage == Stage::laid);
}

RULE("an undo is told to each seat in the words that it heard, and to no other") {
  revealed();
  run(dm, Undo{});
  CHECK(heard(ada) == Sentences{"The DM takes back: Thorn Whip gathers inside Maggie."});
  CHECK(heard(ben) == Sentences{"The DM takes back: A spell gathers inside Maggie."});
  create(dm, {.name = "Lich", .hidden = true});
  CHECK((*table(dm).undo)->seen_by.empty());
  run(dm, Undo{});
  CHECK(heard(ada).empty());
}

RULE("an undo that names its step is refused once something else has happened") {
  const EntryId seen = (*table(dm).undo)->step;
  lay(thorn_whip());
  CHECK(answer(dm, Undo{seen}).starts_with("wrong_stage"));
}

RULE("undo reaches twenty steps back") {
  const Cards before = hand(maggie);
  for (int step = 0; step < 20; ++step) run(dm, DealHand{maggie});
  for (int step = 0; step < 20; ++step) run(dm, Undo{});
  CHECK(hand(maggie) == before);
  CHECK(answer(dm, Undo{}) == "illegal_move: There is nothing to undo.");
}

RULE("undoing a retirement or a change of decks brings back what went with it") {
  const Cards before = hand(maggie);
  set(&Settings::spell_decks, SpellDecks::per_caster);
  run(ada, RetireCharacter{maggie});
  run(dm, Undo{});
  run(dm, Undo{});
  CHECK(hand(maggie) == before);
  CHECK(state.settings().spell_decks == SpellDecks::one);
}

RULE("a whisper is to or from the DM, and a secret roll is for the roller and the DM") {
  CHECK(answer(ada, Say{"psst", ben}) == "forbidden: A whisper is always to or from the DM.");
  run(ada, Say{"psst", dm});
  CHECK(heard(dm) == Sentences{"Ada whispers to Dana (DM): “psst”"});
  CHECK(heard(ada) == heard(dm));
  CHECK(heard(ben).empty());
  chance.next_rolls = {4, 6};
  run(ben, RollDice{"2d6 + 3", true});
  CHECK(heard(dm) == Sentences{"Ben secretly rolls 2d6+3: 13."});
  CHECK(heard(ada).empty());
}

RULE("the chronicle pages back through all that a seat heard, and nothing else") {
  for (int line = 0; line < 250; ++line) {
    run(ada, Say{text("line ", line)});
    run(ben, Say{"hidden line", dm});
  }
  Sentences lines;
  ChronicleQuery query{.search = "LINE", .topics = std::vector{Topic::talk}};
  do {
    const ChroniclePage page = asterism::answer(viewer(ada), records, query);
    CHECK(page.events.size() <= limits::page);
    for (auto event = page.events.rbegin(); event != page.events.rend(); ++event)
      lines.push_back(event->text);
    query.before = page.next;
  } while (query.before);
  REQUIRE(lines.size() == 250);
  for (int line = 0; line < 250; ++line) CHECK(lines[249 - line] == text("Ada: “line ", line, "”"));
}

RULE("a recap holds one evening, keeps typed text as text, and can hold only what is public") {
  now = 1'800'040'000'000;
  run(ada, Say{"[a](b) <i>\n# no"});
  run(ada, Say{"psst", dm});
  const std::string open =
      "# The Sunken Choir\n\n## 2027-01-15\n\n- 20:06 Ada: “\\[a\\](b) \\<i\\> \\# no”\n";
  const Recap recap = asterism::answer(viewer(ada), records, RecapQuery{.utc_offset = 60});
  CHECK(recap.markdown == open + "- 20:06 Ada whispers to Dana (DM): “psst”\n");
  CHECK(asterism::answer(viewer(dm), records, RecapQuery{.public_only = true, .utc_offset = 60}).markdown ==
        open);
  CHECK(asterism::answer(viewer(ada), records, RecapQuery{recap.earlier}).markdown.find("Oswin") !=
        std::string::npos);
}

RULE("a state with a card in two places, or in none, is refused as damaged") {
  Hand& held = state.play.tableau.hands.at(maggie);
  either_way() ? held.cards.push_back(Major::death) : held.cards.pop_back();
  CHECK(answer_to([&] { check_state(state); }).starts_with("damaged: A deck holds"));
}

RULE("a state with a seat that has no id is refused, for a stranger would be taken for it") {
  state.roster.seats.push_back({.name = "Nobody"});
  CHECK(answer_to([&] { check_state(state); }) == "damaged: A seat has no id.");
}

}  // namespace asterism
