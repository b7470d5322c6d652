#include "games/magic/spell_list/view.hpp"

#include "games/magic/spell_list/taught.hpp"
#include "support/party.hpp"

namespace asterism {
namespace {

constexpr Family deaths{Major::magician, Major::death, Suit::swords};
constexpr Asterism kingly_death = deaths.with_rank(rank::king);
constexpr Family suns{Major::emperor, Major::sun, Suit::cups};

struct Console : Party {
  Console() { state.knowledge.lore = {}; }

  const SpellList& list() const { return state.spellbook.list; }
  ListEntry entry(Asterism asterism) const { return list().entries.at(asterism); }

  template <class Asked>
  auto ask(const Asked& query) const {
    return asterism::answer(viewer(dm), records, query);
  }

  void discover_kingly_death() {
    run(dm, RevealCast{lay({maggie, "the goblin", Major::magician, Major::death, king_of_swords})});
  }

  static WriteSpell homebrew(const std::string& name, int level, const std::string& digest) {
    return {Patch<Spell>().set(&Spell::name, name).set(&Spell::level, level).set(&Spell::digest, digest)};
  }
};

#define LIST_RULE(sentence) TEST_CASE_FIXTURE(Console, sentence)

LIST_RULE("only the DM changes or reads the list, and nobody else hears of a change") {
  CHECK(answer(ada, EditList{{kingly_death}, "Wish"}) == "forbidden: Only the DM can do that.");
  CHECK(answer_to([&] { list_seen_by(viewer(ada)); }) == "forbidden: Only the DM can do that.");
  run(dm, EditList{{kingly_death}, "Moth Storm"});
  CHECK(heard(dm) == Sentences{"The DM edits the spell list."});
  CHECK(heard(ada).empty());
}

LIST_RULE("an edit sets what it gives and leaves the rest") {
  run(dm, EditList{.asterisms = {kingly_death}, .inverted = Corners{Corner::focus}, .note = " Beware "});
  run(dm, EditList{{kingly_death}, "fire ball"});
  CHECK(entry(kingly_death) == ListEntry{"Fireball", false, {Corner::focus}, "Beware", true});
  run(dm, EditList{.asterisms = {kingly_death}, .fizzle = true});
  CHECK(casts_now(list(), kingly_death).fizzle);
  run(dm, EditList{{kingly_death}, ""});
  CHECK(entry(kingly_death).is_gap());
}

LIST_RULE("a bad edit is refused whole, with its cause") {
  const SpellList before = list();
  CHECK(answer(dm, EditList{{kingly_death, {Major::tower, Major::sun, five_of_wands}}, "Wish"}) ==
        "illegal_move: The Tower is a fulcrum; it goes on the right.");
  CHECK(answer(dm, EditList{{kingly_death}, "Wish", true}) ==
        "bad_request: Name a spell or rule a fizzle, not both.");
  CHECK(answer(dm, EditList{}) == "bad_request: Name at least one asterism to edit.");
  CHECK(answer(dm, RepurposeFamily{{Major::fool, Major::sun, Suit::majors}})
            .starts_with("bad_request: A family's"));
  CHECK(answer(dm, CapLevel{0}) == "bad_request: The level cap must be from 1 to 9, not 0.");
  CHECK(list() == before);
}

LIST_RULE("a family takes a new purpose, from weak to strong, around what is discovered") {
  discover_kingly_death();
  const std::string discovered = entry(kingly_death).spell;
  run(dm, RepurposeFamily{deaths, Purpose::mend});
  const FamilyDetails family = ask(FamilyQuery{deaths});
  CHECK(family.purpose == Purpose::mend);
  CHECK(family.entries.back().listed == discovered);
  CHECK(family.entries.back().discovered);
  for (std::size_t rank = 1; rank < family_size - 1; ++rank) {
    CHECK(family.entries[rank].spell->purpose == Purpose::mend);
    CHECK(family.entries[rank].spell->level >= family.entries[rank - 1].spell->level);
  }
}

LIST_RULE("homebrew is cast with its own words, and its entries follow a new name") {
  run(dm, homebrew("Moth Storm", 2, "2d6 poison."));
  CHECK(answer(dm, homebrew("mothstorm", 1, "")).starts_with("illegal_move: There is already a spell"));
  run(dm, EditList{{kingly_death}, "moth storm"});
  CHECK(casts_now(list(), kingly_death).spell->purpose == Purpose::harm);

  WriteSpell renaming = homebrew("Moth Gale", 3, "3d6 poison.");
  renaming.replaces = "Moth Storm";
  run(dm, renaming);
  CHECK(casts_now(list(), kingly_death).spell->digest == "3d6 poison.");
  CHECK_FALSE(list().catalogue.find("Moth Storm"));

  run(dm, EraseSpell{"Moth Gale"});
  CHECK(ask(SpellQuery{"Moth Gale"}).origin == SpellOrigin::named);
  CHECK(ask(SpellQuery{"Moth Gale"}).asterisms.size() == 1);
  CHECK(answer(dm, EraseSpell{"Wish"}).starts_with("not_found: Wish is not a spell of your own"));
}

LIST_RULE("a ban keeps a spell from all but the entries that players know by name") {
  discover_kingly_death();
  const std::string name = entry(kingly_death).spell;
  run(dm, EditList{{suns.with_rank(1)}, name});
  REQUIRE(entries_naming(list(), {name}).size() > 2);
  run(dm, BanSpell{name, true});
  CHECK(asterisms_of(list(), name) == std::vector{kingly_death});
  CHECK(ask(SpellQuery{name}).banned);
  CHECK(answer(dm, BanSpell{name, true}).ends_with("is banned already."));
  CHECK(answer(dm, BanSpell{"Nonesuch", true}) == "not_found: There is no spell called Nonesuch.");
  run(dm, BanSpell{name, false});
  CHECK(list().tuning.banned.empty());
}

TEST_CASE_FIXTURE(Party, "regenerating keeps what is discovered, in lore or edited") {
  run(dm, RevealCast{lay({maggie, "the goblin", Major::magician, Major::death, king_of_swords})});
  run(dm, EditList{{suns.with_rank(1)}, "Moth Storm"});
  const State before = state;
  REQUIRE(!taught_in(before).hints.empty());

  run(dm, RegenerateList{Temper::wild});
  CHECK(state.spellbook.list.tuning.temper == Temper::wild);
  CHECK(change_between(before.spellbook.list, state.spellbook.list).all_entries);
  CHECK(made_false_by(before, state.spellbook.list).empty());
  CHECK(state.spellbook.list.entries.spell_at(suns.with_rank(1)) == "Moth Storm");

  run(dm, RegenerateList{.discard_edits = true});
  CHECK(made_false_by(before, state.spellbook.list).empty());
  CHECK(asterisms_of(state.spellbook.list, "Moth Storm").empty());
}

LIST_RULE("what was discovered under the level cap is still true after regenerating") {
  run(dm, CapLevel{2});
  discover_kingly_death();
  const EntryDetails seen = ask(FamilyQuery{deaths}).entries.back();
  REQUIRE(seen.capped);
  CHECK(seen.spell->level <= 2);
  for (int round = 0; round < 3; ++round) {
    run(dm, RegenerateList{});
    CHECK(casts_now(list(), kingly_death).spell->name == seen.spell->name);
  }
}

LIST_RULE("each kind of change to the list is undone, the latest first") {
  const std::vector<Command> changes{EditList{{kingly_death}, "Wish"},
                                     RepurposeFamily{suns, Purpose::veil},
                                     homebrew("Moth Storm", 2, ""),
                                     BanSpell{"Fireball", true},
                                     CapLevel{4},
                                     RegenerateList{Temper::tame},
                                     EraseSpell{"Moth Storm"},
                                     ImportCatalogue{false, {{.name = "One"}, {.name = "Two"}}},
                                     ImportList{true, {{kingly_death, "One"}}}};
  std::vector<SpellList> lists;
  for (const Command& change : changes) {
    lists.push_back(list());
    run(dm, change);
    CHECK(list() != lists.back());
  }
  for (; !lists.empty(); lists.pop_back()) {
    run(dm, UndoListStep{});
    CHECK(list() == lists.back());
  }
  CHECK(answer(dm, UndoListStep{}) == "illegal_move: There is no change to the spell list to take back.");
}

LIST_RULE("an undo that names a step is refused once the list has moved on") {
  run(dm, CapLevel{4});
  const ListStep step = *ask(ListOverviewQuery{}).undo;
  CHECK(step.text == "capping spells at level 4");
  run(dm, CapLevel{5});
  CHECK(answer(dm, UndoListStep{step.id}).starts_with("wrong_stage: "));
}

LIST_RULE("undoing a regeneration keeps what was discovered since") {
  const SpellList old = list();
  for (int tries = 0; tries == 0 || entry(kingly_death) == old.entries.at(kingly_death); ++tries) {
    if (tries > 0) run(dm, UndoListStep{});
    run(dm, RegenerateList{});
  }
  discover_kingly_death();
  const ListEntry seen = entry(kingly_death);
  run(dm, UndoListStep{});
  CHECK(entry(kingly_death) == seen);
  CHECK(change_between(old, list()).entries.size() == 1);
}

LIST_RULE("the list's history is bounded, more tightly for whole lists") {
  for (int round = 0; round < 35; ++round) run(dm, CapLevel{1 + round % 2});
  CHECK(state.spellbook.history.size() == 30);
  for (int round = 0; round < 4; ++round) run(dm, RegenerateList{});
  CHECK(state.spellbook.history.size() == 3);
}

LIST_RULE("a ruling at the reveal is a step of the list, and the table's undo leaves it") {
  run(dm, EditList{{kingly_death}, ""});
  run(dm,
      RevealCast{lay({maggie, "the goblin", Major::magician, Major::death, king_of_swords}), "Moth Storm"});
  run(dm, Undo{});
  CHECK(entry(kingly_death).spell == "Moth Storm");
  run(dm, UndoListStep{});
  CHECK(entry(kingly_death).is_gap());
}

LIST_RULE("the grid of a focus marks gaps, fizzles and discoveries") {
  discover_kingly_death();
  run(dm, EditList{{deaths.with_rank(1)}, ""});
  run(dm, EditList{.asterisms = {deaths.with_rank(2)}, .fizzle = true});
  const FocusGrid grid = ask(FocusQuery{Major::magician});
  REQUIRE(grid.families.size() == 48);
  const FamilySummary& family = grid.families[deaths.index() % 48];
  CHECK(family.family == deaths);
  CHECK(family.ranks[0].kind == EntryKind::gap);
  CHECK(family.ranks[1].kind == EntryKind::fizzle);
  CHECK(family.ranks[13].discovered);
  CHECK(grid.tradition == "Leans to wizard spells");
  CHECK(ask(ListOverviewQuery{}).gaps == 1);
  CHECK(answer_to([&] { ask(FocusQuery{Major::sun}); }).starts_with("illegal_move: The Sun is a fulcrum"));
}

LIST_RULE("a hand's options count innate arcana, and put the most dangerous first") {
  const Asterism stand_in{Major::hermit, Major::death, three_of_cups};
  for (const EntryDetails& option : ask(HandQuery{maggie}).hand) run(dm, EditList{{option.asterism}, "Heal"});
  run(dm, EditList{{stand_in}, "Fireball"});
  run(dm, EditList{{kingly_death}, ""});
  const std::vector<EntryDetails> options = ask(HandQuery{maggie}).hand;
  // The Magician or the Hermit, with two fulcra and three minors.
  REQUIRE(options.size() == 12);
  CHECK(options.front().asterism == stand_in);
  CHECK(options.back().asterism == kingly_death);

  stack_hand(maggie, {Major::death, three_of_cups});
  CHECK(ask(HandQuery{maggie}).hand.empty());
}

LIST_RULE("the catalogue counts each spell's entries, bare homebrew among them") {
  run(dm, EditList{{suns.with_rank(1), suns.with_rank(2)}, "Zzz"});
  const std::vector<CatalogueLine> lines = ask(CatalogueQuery{}).spells;
  REQUIRE(lines.size() == 321);
  CHECK(lines.back().origin == SpellOrigin::named);
  CHECK(lines.back().uses == 2);
  int uses = 0;
  for (const CatalogueLine& line : lines) uses += line.uses;
  CHECK(uses == asterism_count);
}

}  // namespace
}  // namespace asterism
