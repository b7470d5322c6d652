#include "support/party.hpp"

using namespace asterism;

namespace {

struct Prepared : Party {
  Prepared() { set(&Settings::magic, Magic::both); }

  /// Where a character's hand or satchel stands with a spell that only these cards cast.
  std::vector<WayToSpell> ways(const CharacterId& character, Source source,
                               const std::vector<Asterism>& cards) {
    const std::string name = text("Homebrew ", ++spells);
    run(dm, EditList{.asterisms = cards, .spell = name});
    const SpellReach reach = asterism::answer(viewer(dm), records, ReachQuery{name});
    const CasterReach* found = find_where(reach.casters, [&](const CasterReach& each) {
      return each.character == character && each.source == source;
    });
    return found != nullptr ? found->ways : std::vector<WayToSpell>();
  }

  ParcelId pack(const ParcelContents& contents) {
    run(dm, WriteParcel{.contents = contents});
    return state.preparations.parcels.back().id;
  }

  LoreId page() {
    run(dm, WriteLore{.contents = {.title = "A Scrap"}});
    return state.knowledge.lore.back().id;
  }

  const Standing& of(const CharacterId& character) const { return state.play.standings.at(character); }

  int spells = 0;
};

#define PREP(sentence) TEST_CASE_FIXTURE(Prepared, sentence)

}  // namespace

PREP("a spell's page says who can lay it now, with innate arcana, and who is one card away") {
  stack_hand(oswin, {Major::moon});
  const Asterism now{Major::hermit, Major::death, king_of_swords};
  const Asterism near{Major::magician, Major::sun, five_of_wands};
  const Asterism taken{Major::magician, Major::moon, five_of_wands};
  const Asterism far{Major::fool, Major::sun, five_of_wands};
  CHECK(ways(maggie, Source::hand, {far, near, now}).at(0).lacks.empty());

  const std::vector<WayToSpell> one_away = ways(maggie, Source::hand, {far, taken, near});
  REQUIRE(one_away.size() == 2);
  CHECK((one_away[0].lacks == Cards{Major::sun} && !one_away[0].taken));
  CHECK((one_away[1].lacks == Cards{Major::moon} && one_away[1].taken));
  CHECK(ways(maggie, Source::hand, {taken, far}).at(1).lacks == Cards{Major::fool, Major::sun});

  // One card cannot be the fulcrum and stand in for the focus as well.
  CHECK(ways(oswin, Source::hand, {{Major::high_priestess, Major::moon, five_of_wands}}).at(0).lacks ==
        Cards{five_of_wands, Major::high_priestess});
  run(dm, GiveLoot{maggie, Cards{Major::death, king_of_swords}});
  CHECK(ways(maggie, Source::satchel, {now}).at(0).lacks == Cards{Major::hermit});
  CHECK(ways(create(dm, {.name = "Hag", .class_ = "wizard", .enemy = true}), Source::hand, {now}).empty());
}

PREP("the DM deals chosen cards from the pile or the discards, and never out of a hand") {
  stack_hand(oswin, {Major::moon, Major::star});
  run(dm, DiscardCards{oswin, {Major::star}});
  CHECK(
      answer(dm, GiveCards{maggie, {Major::sun, Major::moon}}) ==
      "illegal_move: The Moon is in neither the pile nor the discards. Move it from the hand that holds it.");
  run(dm, GiveCards{maggie, {Major::sun, Major::star}});
  CHECK((contains(hand(maggie), Card(Major::sun)) && contains(hand(maggie), Card(Major::star))));
  CHECK(heard(ben) == Sentences{"Maggie is dealt 2 cards."});
  CHECK_FALSE(news<HandDealt>(ben)->cards);
}

PREP("a parcel is unseen until one command gives its loot and lore, and opens its shop stocked") {
  const LoreId lore = page();
  const ParcelId id = pack({"The drowned chest", Cards{Major::moon}, 40, std::vector{lore},
                            std::vector<Ware>{{Major::sun, 2, 15}, {Major::star}}});
  CHECK(heard(ada).empty());
  CHECK(magic(ada).parcels->empty());
  CHECK_FALSE(state.play.market);

  run(dm, GiveParcel{id, maggie});
  CHECK(heard(ada) == Sentences{"Maggie finds the Moon.", "Maggie finds 40 gold.", "A market opens.",
                                "Maggie finds a page of lore: A Scrap."});
  CHECK(heard(ben) ==
        Sentences{"Maggie finds 1 enchanted card.", "Maggie finds some gold.", "A market opens."});
  CHECK(state.play.market->stock.size() == 3);
  CHECK(state.play.market->price_of(Major::sun) == 15);
  CHECK(answer(dm, GiveParcel{id, maggie}) == "wrong_stage: The drowned chest has been handed over already.");
  CHECK(answer(dm, GiveParcel{id, oswin, true}) == "wrong_stage: A market is open already. Close it first.");
  CHECK(of(oswin).gold == 0);

  run(dm, Undo{});
  CHECK((of(maggie).satchel.empty() && of(maggie).gold == 0 && !state.play.market));
  CHECK_FALSE(magic(dm).parcels->at(0).given);
}

PREP("the party shares a parcel's loot to the last coin, and no NPC has any") {
  const CharacterId guide = create(dm, {.name = "Guide"});
  run(dm, GiveParcel{pack({"Hoard", Cards{Major::moon, Major::sun, Major::star}, 11})});
  CHECK((of(maggie).satchel == Cards{Major::moon, Major::star} && of(maggie).gold == 5));
  CHECK((of(oswin).satchel == Cards{Major::sun} && of(oswin).gold == 6));
  CHECK(of(guide).gold == 0);
}

PREP("a parcel that is empty, too full or one too many is refused by name") {
  CHECK(answer(dm, WriteParcel{.contents = {"Air", Cards{}, 0}}) ==
        "bad_request: Put something in the parcel first.");
  CHECK(
      answer(dm, WriteParcel{.contents = {.name = "Mall",
                                          .shop = std::vector<Ware>{{Major::sun, 70}, {Major::moon, 9}}}}) ==
      "limit_reached: A market holds 78 cards at most.");
  const LoreId lore = page();
  const ParcelId letter = pack({.name = "Letter", .pages = std::vector{lore}});
  run(dm, RemoveLore{lore});
  CHECK(answer(dm, GiveParcel{letter}) ==
        "illegal_move: The lore in Letter has been destroyed, and nothing else is in it.");
  while (state.preparations.parcels.size() < limits::parcels) pack({.name = "Purse", .gold = 1});
  CHECK(answer(dm, WriteParcel{.contents = {.name = "Purse", .gold = 1}}) ==
        "limit_reached: A campaign holds 50 parcels at most. Remove one first.");
}
