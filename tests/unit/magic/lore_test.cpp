#include "discoverers.hpp"
#include "games/magic/knowledge/limits.hpp"
#include "games/magic/spell_list/taught.hpp"

using namespace asterism;

namespace {

struct Readers : Discoverers {
  std::vector<ReadPage> pages(const CharacterId& character) const {
    return ask(state.roster.character(character).seat, LoreQuery{character}).pages;
  }

  LoreId write(const Claim& claim) {
    run(dm,
        WriteLore{std::nullopt, {.title = "A Scrap", .clues = {word_clue(claim, LoreVoice::stranger, 0)}}});
    return news<LoreWritten>(dm).value().page;
  }
};

}  // namespace

TEST_CASE_FIXTURE(Readers, "Each caster starts with one page of their class's lore, and only once") {
  run(dm, UpdateCharacter{.character = maggie, .class_ = "wizard"});
  set(&Settings::spell_decks, SpellDecks::two);
  REQUIRE(pages(maggie).size() == 1);
  CHECK(pages(maggie)[0].title == "The Druid's Almanac");
  CHECK(pages(pell).at(0).title == "The Bard's Spellsheets");
  CHECK(pages(create(dm, {.name = "Brick", .class_ = "fighter"})).empty());
  CHECK(ask(watcher, LoreQuery{}).pages.empty());
}

TEST_CASE("A new caster whose hand can cast is hinted a true spell that it can lay") {
  int able = 0;
  for (const CasterClass& calling : caster_classes) {
    TestTable table;
    table.chance = SeededChance(static_cast<std::uint64_t>(calling.innate.index()));
    const CharacterId caster =
        table.create(table.dm, {.name = "Novice", .class_ = std::string(calling.name)});
    if (obstacle_to_casting(table.hand(caster), {calling.innate})) continue;
    ++able;
    const HintList list = answer(table.viewer(table.dm), table.records, HintsQuery{caster});
    const Hint* hint = find_where(list.hints, [](const Hint& each) { return each.spell && each.laying; });
    REQUIRE(hint != nullptr);
    CHECK(casts_now(table.state.spellbook.list, hint->laying->asterism()).spell->name == hint->spell);
  }
  CHECK(able >= 4);
}

TEST_CASE_FIXTURE(Readers,
                  "Treasure is the DM's secret until it is handed out, and its finder's until shared") {
  burn_all_lore();
  run(dm, ComposeLore{LoreVoice::warlock});
  CHECK(heard(ann).empty());
  const LoreId page = news<LoreWritten>(dm).value().page;
  CHECK(answer(ann, ShareLore{maggie, page, pell}) == "not_found: There is no such page of lore.");

  run(dm, GiveLore{page, maggie});
  CHECK(heard(ann) == std::vector<std::string>{"Maggie finds a page of lore: The Warlock's Pact."});
  CHECK(heard(bob).empty());
  CHECK(pages(pell).empty());

  run(ann, ShareLore{maggie, page, pell});
  CHECK(pages(pell).size() == 1);
  CHECK(ask(watcher, LoreQuery{}).pages.empty());
  run(bob, ShareLore{pell, page, std::nullopt});
  CHECK(ask(watcher, LoreQuery{}).pages.size() == 1);
}

TEST_CASE_FIXTURE(Readers, "A torn clue's missing card is in no page, journal or hint of its reader's") {
  burn_all_lore();
  run(dm, GiveLore{write(SpellClaim{vines, "Thorn Whip", Corner::cathexis}), maggie});
  const KnownClue clue = pages(maggie).at(0).clues.at(0);
  CHECK(clue.fulcrum == vines.fulcrum);
  CHECK_FALSE(clue.cathexis.has_value());
  CHECK(journal(maggie).empty());
  for (const Card top : {vines.cathexis, Card(2, Suit::cups)}) {
    stack_hand(maggie, {vines.focus, vines.fulcrum, top});
    const Hint hint = ask(ann, HintsQuery{maggie}).hints.at(0);
    CHECK(hint.spell == "Thorn Whip");
    CHECK_FALSE((hint.cathexis || hint.suit || hint.laying));
  }
}

TEST_CASE_FIXTURE(Readers, "The DM's edit reaches a page's holders and nobody else") {
  const LoreId page = pages(maggie).at(0).id;
  run(dm, WriteLore{page, {.title = "Lies", .clues = {{"The Tower is harmless.", std::nullopt}}}});
  CHECK(heard(ann).size() == 1);
  CHECK(heard(bob).empty());
  CHECK(pages(maggie).at(0).clues.at(0).text == "The Tower is harmless.");
  CHECK(journal(maggie).empty());
}

TEST_CASE_FIXTURE(Readers, "A page that is blank, too long or about no asterism is refused with its cause") {
  const auto writing = [&](const std::vector<Clue>& clues) {
    return answer(dm, WriteLore{std::nullopt, {.title = "A", .clues = clues}});
  };
  CHECK(writing({{" ", std::nullopt}}).starts_with("bad_request: A clue cannot be empty."));
  CHECK(writing(std::vector<Clue>(25, {"x", std::nullopt})) ==
        "limit_reached: A page holds at most 24 clues.");
  CHECK(writing({{"x", FamilyClaim{{Major::star, Major::star, Suit::cups}}}})
            .starts_with("bad_request: A clue's cards"));
  for (std::size_t page = 0; page < limits::lore_pages; ++page) REQUIRE(writing({}) == "accepted");
  CHECK(writing({}).starts_with("limit_reached: A campaign holds 100 pages"));
  CHECK(pages(create(dm, {.name = "Late", .class_ = "cleric"})).size() == 1);
}

TEST_CASE_FIXTURE(Readers, "Regenerating the list leaves every clue and discovery true") {
  cast({Major::fool, Major::moon, Card(7, Suit::cups)});
  const State before = state;
  run(dm, RegenerateList{.temper = Temper::wild});
  CHECK(state.spellbook.list != before.spellbook.list);
  CHECK(made_false_by(before, state.spellbook.list).empty());
}

TEST_CASE_FIXTURE(Readers, "The DM is told which clues and discoveries a change would make false") {
  burn_all_lore();
  cast();
  run(dm, GiveLore{write(SpellClaim{vines, "Thorn Whip", Corner::fulcrum}), maggie});
  const State before = state;
  run(dm, EditList{.asterisms = {vines}, .spell = "Fireball"});
  CHECK(made_false_by(before, state.spellbook.list) ==
        std::vector<std::string>{
            "A Scrap says that the Hermit, Strength and the Five of Wands cast Thorn Whip.",
            "A journal holds the Hermit, Strength and the Five of Wands, where Thorn Whip would become "
            "Fireball."});
  CHECK(ask(dm, LoreDeskQuery{}).pages.at(0).clues.at(0).untrue);
  CHECK(ask(dm, ClueQuery{Subject::of(vines), Corner::fulcrum}).text ==
        "Fireball is the Hermit, [torn away] and the Five of Wands.");
}

TEST_CASE_FIXTURE(Readers, "What the DM brackets reaches no reader, and a voice's own caption does") {
  burn_all_lore();
  const SpellClaim whip{vines, "Thorn Whip"};
  run(dm,
      WriteLore{std::nullopt,
                {.title = "Of [Vecna]",
                 .opening = "It is [eaten by snails], or [under [the] well].",
                 .clues = {{"The Hermit, [Strength] and a Wand.", whip},
                           word_clue(SpellClaim{vines, "Whip [UA]", Corner::focus}, LoreVoice::stranger, 0)},
                 .closing = "Signed, [the mayor"}});
  run(dm, GiveLore{news<LoreWritten>(dm).value().page, maggie});
  CHECK(heard(ann) == std::vector<std::string>{"Maggie finds a page of lore: Of [blotted out]."});
  const ReadPage page = pages(maggie).at(0);
  CHECK(page.title == "Of [blotted out]");
  CHECK(page.opening == "It is [eaten by snails], or [blotted out].");
  CHECK(page.closing == "Signed, [blotted out]");
  CHECK(page.clues.at(0).text == "The Hermit, [blotted out] and a Wand.");
  CHECK_FALSE((page.clues.at(0).fulcrum || page.clues.at(0).spell));
  CHECK(page.clues.at(1).text == "Whip [UA] is [torn away], Strength and the Five of Wands.");
  CHECK(journal(maggie).empty());

  const DeskPage desk = ask(dm, LoreDeskQuery{}).pages.at(0);
  CHECK(desk.page.title == "Of [Vecna]");
  CHECK(desk.read.title == page.title);
}
