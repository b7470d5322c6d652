#include "support/party.hpp"

using namespace asterism;

namespace {

struct Hunted : Party {
  Hunted() {
    while (!state.knowledge.lore.empty()) run(dm, RemoveLore{state.knowledge.lore.front().id});
  }

  Asterism cards_cast(const CastAsNpc& command) {
    run(dm, command);
    return news<NpcCast>(dm)->asterism;
  }

  std::vector<JournalEntry> journal() const {
    return asterism::answer(viewer(ada), records, JournalQuery{maggie}).entries;
  }

  /// An NPC with a deck of its own casts Fireball from its hand.
  void fireball_from(const CharacterId& npc) {
    const Cards cards{Major::fool, Major::tower, five_of_wands};
    for (const Card card : cards) {
      if (!contains(hand(npc), card)) run(dm, GiveCards{npc, {card}});
    }
    run(dm, BeginCast{.character = npc,
                      .focus = cards[0],
                      .fulcrum = cards[1],
                      .cathexis = cards[2],
                      .targets = std::vector<FighterId>{{maggie.value}}});
    const CastId cast = state.play.casts.back().id;
    run(dm, RevealCast{.cast = cast, .spell = "Fireball"});
    run(dm, CompleteCast{cast});
  }

  const CastAsNpc hold{.caster = "the hag", .spell = "Hold Person", .target = "Oswin", .withheld = true};
};

#define VILLAIN(sentence) TEST_CASE_FIXTURE(Hunted, sentence)

}  // namespace

VILLAIN("a signature spell is ready unseen, and is always the same three cards") {
  run(dm, WriteVillain{"The Hag", {{"hold person"}, {"Fireball"}}, 17});
  CHECK(heard(ada).empty());
  CHECK(magic(ada).villains->empty());
  const SignatureView ready = magic(dm).villains->at(0).spells.at(0);
  CHECK(ready.spell == "Hold Person");
  for (int cast = 0; cast < 5; ++cast) CHECK(cards_cast(hold) == ready.asterism);
  CHECK(state.play.resolutions.back().caster.figures.dc == 17);
  run(dm, WriteVillain{.name = "Granny", .spells = {{"Hold Person"}}, .replaces = "the hag"});
  CHECK(state.preparations.villains.size() == 1);
  CHECK(cards_cast({"Granny", "Hold Person"}) == ready.asterism);
}

VILLAIN("a spell cast with no preparation becomes a signature, which foes of one kind share") {
  run(dm, AddFoes{.name = "Cultist", .count = 2});
  std::set<Asterism> laid;
  for (int cast = 0; cast < 6; ++cast) {
    const Foe foe = state.play.foes.at(cast % 2);
    laid.insert(cards_cast({.caster = foe.name(), .spell = "Hold Person", .fighter = foe.id}));
  }
  CHECK(laid.size() == 1);
}

VILLAIN("cards seen with no name go into the journal, where a player can guess at them and try them") {
  const Asterism cards = cards_cast(hold);
  REQUIRE(journal().size() == 1);
  CHECK(journal()[0].subject == Subject::of(cards));
  CHECK(journal()[0].sightings.empty());
  CHECK(journal()[0].glimpses.at(0).story.starts_with("The hag cast it at Oswin."));

  stack_hand(maggie, {cards.focus, cards.fulcrum, cards.cathexis});
  const auto hint = [&] { return asterism::answer(viewer(ada), records, HintsQuery{maggie}).hints.at(0); };
  CHECK((hint().guess == "The hag's spell" && hint().laying && !hint().spell));
  run(ada, WriteNote{maggie, Subject::of(cards), "Paralysis?"});
  CHECK(hint().guess == "Paralysis?");

  run(dm, RevealCast{lay({maggie, "the hag", cards.focus, cards.fulcrum, cards.cathexis})});
  CHECK(state.play.casts.back().new_discovery);
  CHECK(journal()[0].sightings.at(0).spell->name == "Hold Person");
}

VILLAIN("a signature is pinned once it has been seen, and until then follows the list") {
  run(dm, WriteVillain{"The hag", {{"Hold Person"}, {"Fireball"}}});
  const Asterism seen = cards_cast(hold);
  run(dm, BanSpell{"Hold Person", true});
  CHECK(cards_cast(hold) == seen);

  const Asterism unseen = state.preparations.villains.at(0).spells.at(1).asterism;
  run(dm, EditList{.asterisms = {unseen}, .spell = "Sleep"});
  CHECK_FALSE(magic(dm).villains->at(0).spells.at(1).asterism);
  const Asterism found = cards_cast({"The hag", "Fireball"});
  CHECK(casts_now(state.spellbook.list, found).spell->name == "Fireball");
  CHECK(magic(dm).villains->at(0).spells.at(1).asterism == found);
}

VILLAIN("a signature must be true, and villains and their spells have limits") {
  CHECK(answer(dm, WriteVillain{"Hag",
                                {{"Fireball", Asterism{Major::hermit, Major::strength, five_of_wands}}}}) ==
        "illegal_move: The Hermit, Strength and the Five of Wands do not cast Fireball in your list.");
  CHECK(answer(dm, WriteVillain{"Hag", {{"Sleep"}, {"sleep"}}}) == "bad_request: Hag has Sleep already.");
  CHECK(answer(dm, WriteVillain{"Hag", std::vector<ChosenSignature>(21, {"Sleep"})}) ==
        "limit_reached: A villain has 20 signature spells at most.");
  while (state.preparations.villains.size() < limits::villains)
    state.preparations.villains.push_back({text(state.preparations.villains.size())});
  CHECK(answer(dm, WriteVillain{"Hag", {{"Sleep"}}}) ==
        "limit_reached: A campaign holds 100 villains at most. Remove one first.");
  CHECK(answer(dm, hold) == "accepted");
  CHECK(state.preparations.villains.size() == limits::villains);
}

VILLAIN("a hidden foe's cards are seen, and its name is not") {
  run(dm, AddFoes{.name = "Hag", .hidden = true});
  run(dm,
      CastAsNpc{.caster = "Hag", .spell = "Fireball", .withheld = true, .fighter = state.play.foes.at(0).id});
  CHECK(heard(ada).at(0).starts_with("Someone unseen lays "));
  CHECK(journal().at(0).glimpses.at(0).caster == "Someone unseen");
  run(dm, ResolveSpell{state.play.resolutions.back().id, std::vector<FighterId>{{maggie.value}}});
  CHECK(heard(ada).at(0).starts_with("A spell from nowhere."));
}

VILLAIN("a hidden caster's attack from the hand is felt by its target alone") {
  fireball_from(create(dm, {.name = "Hag", .class_ = "wizard", .hidden = true}));
  CHECK(heard(ada) == Sentences{"A spell from nowhere strikes at Maggie."});
  CHECK(heard(ben).empty());
  CHECK(journal().empty());
}

VILLAIN("an enemy's cast from the hand is watched, even where only casters learn") {
  set(&Settings::discoveries, Discoveries::caster);
  fireball_from(create(dm, {.name = "Hag", .class_ = "wizard", .enemy = true}));
  CHECK(journal().at(0).sightings.empty());
  CHECK(journal().at(0).glimpses.at(0).story.starts_with("Hag cast it at Maggie."));
}

VILLAIN("an enemy takes no card of the party's, shown or hidden, until it changes sides") {
  const std::size_t pile = deck().pile.size();
  const CharacterId hag = create(dm, {.name = "Hag", .class_ = "wizard", .level = 9, .hidden = true});
  run(dm, ChangeSides{hag, true});
  CHECK(heard(ada).empty());
  run(dm, HideCharacter{hag, false});
  CHECK(heard(ada).at(0) == "Hag appears.");
  CHECK((hand(hag).size() == 11 && deck().pile.size() == pile));
  CHECK(answer(dm, AssignCharacter{hag, ada}) ==
        "illegal_move: Hag is an enemy. Bring them over to the party first.");
  CHECK(answer(dm, ChangeSides{maggie, true}) ==
        "illegal_move: Only the DM's own characters can be enemies.");
  run(dm, ChangeSides{hag, false});
  CHECK(deck().pile.size() == pile - 11);
  run(dm, ChangeSides{hag, true});
  CHECK(deck().pile.size() == pile);
}

VILLAIN("an enemy gains nothing by the party's rest, and can cast during it") {
  const CharacterId hag = create(dm, {.name = "Hag", .class_ = "wizard", .level = 4, .enemy = true});
  run(dm, SetHitDice{hag, 1});
  run(dm, DiscardCards{hag, {hand(hag).front()}});
  run(dm, BeginRest{RestKind::long_});
  CHECK(sheet(hag).hit_dice == 1);
  CHECK(state.play.tableau.decks.at(own_deck(hag)).discard.size() == 1);
  CHECK(*magic(dm).free_refills == std::vector{maggie, oswin});
  CHECK(answer(dm, Refill{hag}).starts_with("illegal_move: Hag is an enemy"));
  fireball_from(hag);
  CHECK(news<CastEnded>(ada));
}
