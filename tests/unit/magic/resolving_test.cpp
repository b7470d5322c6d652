#include "games/fight/core/fighter.hpp"
#include "support/party.hpp"

namespace asterism {
namespace {

using Fighters = std::vector<FighterId>;

/// Maggie casts at DC 13, and with +5 to hit.
struct Skirmish : Party {
  FighterId foe(const AddFoes& command) {
    run(dm, command);
    return state.play.foes.back().id;
  }

  /// AC 15, +2 on Dexterity saves, and 50 hit points.
  FighterId goblin(const std::string& name = "Goblin") {
    return foe({.monster = "Goblin", .name = name, .hp = 50});
  }

  CastId gather(const std::string& spell, const Fighters& targets) {
    stack_hand(maggie, {three_of_cups, Major::strength, five_of_wands});
    BeginCast command = thorn_whip();
    if (!targets.empty()) command.target.reset();
    command.targets = targets;
    const CastId id = lay(command);
    run(dm, RevealCast{id, spell});
    return id;
  }

  CastId cast(const std::string& spell, const Fighters& targets = {}) {
    const CastId id = gather(spell, targets);
    run(ada, CompleteCast{id});
    return id;
  }

  void resolve(const ResolveSpell& command, const std::deque<int>& rolls) {
    chance.next_rolls = rolls;
    run(ada, command);
    CHECK(chance.next_rolls.empty());
  }

  int hp(const FighterId& id) const { return find_fighter(state, id)->numbers.hp.value(); }
};

#define SKIRMISH(sentence) TEST_CASE_FIXTURE(Skirmish, sentence)

}  // namespace

SKIRMISH("the reveal gives the caster's figures, to those who may know the spell") {
  gather("Fireball", {goblin()});
  CHECK(magic(ada).casts->at(0).figures == "Dexterity save, DC 13, 8d6 fire, half on a save");
  CHECK(magic(ben).casts->at(0).target == "Goblin");
  CHECK_FALSE(magic(ben).casts->at(0).figures);
}

SKIRMISH("damage is rolled once for all who save against it, halved downward, and applied once") {
  const FighterId first = goblin("Snik");
  const FighterId second = goblin("Snak");
  const CastId id = cast("Burning Hands", {first});
  resolve({id, Fighters{second}}, {6, 4, 1, 10, 11});
  CHECK(heard(ben) ==
        Sentences{"Maggie's Burning Hands. Dexterity save at DC 13, 11 fire damage, half on a save. "
                  "Snik: failed the save, 11 damage. Snak: saved, 5 damage."});
  CHECK(news<SpellResolved>(ben)->rolled == 11);
  CHECK(std::array{hp(first), hp(second)} == std::array{39, 45});
  CHECK(answer(ada, ResolveSpell{id}).starts_with("wrong_stage: That spell has been resolved."));

  run(dm, Undo{});
  CHECK(std::array{hp(first), hp(second)} == std::array{50, 50});
  CHECK(magic(ada).ready_spells->at(0).cast == id);
}

SKIRMISH("each ray has its own attack: a 20 doubles its dice, and meeting the AC hits") {
  const FighterId first = goblin("Snik");
  const FighterId second = goblin("Snak");
  resolve({cast("Scorching Ray", {first, second})}, {20, 1, 2, 3, 4, 10, 6, 6, 9, 5, 5});
  CHECK(std::array{hp(first), hp(second)} == std::array{40, 38});
  CHECK(news<SpellResolved>(ada)->results.back().hit == false);
  CHECK(news<SpellResolved>(ada)->rolled == 22);
}

SKIRMISH("a spell strikes no more targets than it can") {
  const Fighters both{goblin("Snik"), goblin("Snak")};
  const CastId id = cast("Poison Spray", both);
  CHECK(answer(ada, ResolveSpell{id, both}) == "illegal_move: This spell can strike 1 target at most.");
  resolve({id}, {7, 1});
  CHECK(std::array{hp(both[0]), hp(both[1])} == std::array{43, 50});
}

SKIRMISH("only the DM hears what a resistance left, or of a hidden foe in the blast") {
  const FighterId dragon = foe({.monster = "Red Dragon Wyrmling"});
  const FighterId lurker = foe({.monster = "Goblin", .name = "Lurker", .hp = 50, .hidden = true});
  const CastId id = cast("Burning Hands", {dragon});
  CHECK(answer(ada, ResolveSpell{id, Fighters{lurker}}) ==
        answer(ada, ResolveSpell{id, Fighters{{"nobody"}}}));
  chance.next_rolls = {2, 2, 2, 1, 1};
  run(dm, ResolveSpell{id, Fighters{lurker}});
  CHECK(news<SpellResolved>(dm)->results.at(0).damage == 0);
  CHECK(news<SpellResolved>(ada)->results.size() == 1);
  CHECK(magic(ada).resolutions->at(0).outcomes ==
        Sentences{"Red Dragon Wyrmling: failed the save, 6 damage."});
  CHECK(hp(lurker) == 44);
}

SKIRMISH("a player makes their own save, and one who may not know the spell is not told it") {
  set(&Settings::discoveries, Discoveries::caster);
  run(ben, SetVitals{oswin, {.max_hp = 20}});
  const CastId id = cast("Burning Hands", {fighter_id(oswin)});
  CHECK(magic(ben).ready_spells->empty());
  CHECK(answer(ben, ResolveSpell{id}) == "not_found: You have no such spell to roll for.");
  CHECK(
      answer(ada, ResolveSpell{.cast = id, .spared = Fighters{fighter_id(oswin)}}).starts_with("forbidden"));
  resolve({id}, {3, 3, 3});
  CHECK(magic(ben).resolutions->at(0).title == "Maggie's spell");
  CHECK(hp(fighter_id(oswin)) == 20);

  CHECK(answer(ada, SaveAgainstSpell{id, oswin}) == "forbidden: Oswin is not your character.");
  chance.next_rolls = {13};
  run(ben, SaveAgainstSpell{id, oswin});
  CHECK(heard(ben) == Sentences{"Maggie's spell. Oswin: saved (13), 4 damage."});
  CHECK(hp(fighter_id(oswin)) == 16);
  CHECK(answer(ben, SaveAgainstSpell{id, oswin}) == "not_found: Oswin has no such save to make.");
}

SKIRMISH("one undo takes back a resolution, with its saves and the DM's changes") {
  run(ben, SetVitals{oswin, {.max_hp = 20}});
  const FighterId snik = goblin("Snik");
  const CastId id = cast("Burning Hands", {snik, fighter_id(oswin)});
  resolve({id}, {3, 3, 3, 1});
  run(ben, SaveAgainstSpell{id, oswin});
  run(dm, CorrectSpell{.cast = id, .amount = 30});
  CHECK(hp(snik) == 20);
  CHECK((*table(dm).undo)->text.starts_with("Maggie's Burning Hands. Dexterity save"));

  run(dm, Undo{(*table(dm).undo)->step});
  CHECK(heard(ben).size() == 3);
  CHECK(std::array{hp(snik), hp(fighter_id(oswin))} == std::array{50, 20});
  CHECK(magic(ada).ready_spells->at(0).cast == id);
}

SKIRMISH("the foes that one spell fells have one line, which counts the hidden for the DM alone") {
  Fighters rats;
  for (const char* name : {"Nib", "Nab", "Nob"}) rats.push_back(foe({.name = name, .hp = 1}));
  const CastId id = cast("Magic Missile", {rats[0], rats[1]});
  run(dm, UpdateFoe{.foe = rats[2], .hidden = true});
  run(dm, ResolveSpell{id, Fighters{rats[2]}});
  CHECK(heard(ben).back() == "Nib and Nab are down.");
  CHECK(heard(dm).back() == "Nib, Nab and Nob are down.");
  CHECK(magic(ben).wounded_foes->down == Fighters{rats[0], rats[1]});
}

SKIRMISH("against an unknown AC the DM says how it went, and can change any result afterwards") {
  const FighterId ooze = foe({.name = "Ooze", .hp = 5});
  const CastId id = cast("Fire Bolt", {ooze});
  resolve({id}, {12, 9});
  CHECK(magic(dm).resolutions->at(0).details->strikes.at(0).awaits_dm);
  CHECK(hp(ooze) == 5);
  run(dm, CorrectSpell{.cast = id, .hit = true});
  CHECK(hp(ooze) == 0);
  run(dm, CorrectSpell{.cast = id, .amount = 2});
  CHECK(hp(ooze) == 3);
  run(dm, CorrectSpell{.cast = id, .hit = false});
  CHECK(hp(ooze) == 5);
  CHECK(answer(dm, CorrectSpell{.cast = id, .amount = 1'000'000}).starts_with("bad_request"));
}

SKIRMISH("a target that was only typed gets its rolls, and nothing waits") {
  resolve({cast("Thorn Whip")}, {12, 4});
  CHECK(heard(ben) ==
        Sentences{"Maggie's Thorn Whip. The goblin: 17 to hit, 4 piercing damage if it lands."});
  cast("Knock");
  CHECK(magic(dm).resolutions->empty());
  CHECK(magic(dm).ready_spells->empty());
}

SKIRMISH("a target that is gone is refused, until another is picked") {
  const FighterId gone = goblin("Snik");
  const FighterId other = goblin("Snak");
  const CastId id = cast("Magic Missile", {gone});
  run(dm, RemoveFoes{{gone}});
  CHECK(answer(ada, ResolveSpell{id}) == "not_found: Its target is gone. Pick another.");
  resolve({id, Fighters{other}}, {1, 2, 3});
  CHECK(hp(other) == 41);
}

SKIRMISH("a redirect takes the spell to its new targets only if it succeeds") {
  const FighterId first = goblin("Snik");
  const FighterId second = goblin("Snak");
  const bool succeeds = either_way();
  const CastId id = gather("Magic Missile", {first});
  chance.next_rolls = {succeeds ? 20 : 1};
  run(ada, RedirectCast{.cast = id, .targets = Fighters{second}});
  CHECK(magic(ada).ready_spells->at(0).targets == Fighters{succeeds ? second : first});
}

SKIRMISH("real dice are typed only at a table that rolls its own, and must be possible") {
  const FighterId target = goblin();
  const CastId id = cast("Guiding Bolt", {target});
  const auto typed = [&](int face, int total) {
    return answer(ada, ResolveSpell{.cast = id, .rolls = std::vector{face}, .totals = std::vector{total}});
  };
  CHECK(typed(15, 14) == "bad_request: This table does not roll its own dice, so give no roll.");
  set(&Settings::checks, Checks::table);
  CHECK(typed(15, 25) == "bad_request: The total of those dice must be from 0 to 24, not 25.");
  CHECK(typed(20, 25) == "accepted");
  CHECK(hp(target) == 25);
}

SKIRMISH("healing adds the caster's modifier, and a spell that drains gives half back") {
  run(ada, SetVitals{maggie, {.hp = 1, .max_hp = 30}});
  resolve({cast("Cure Wounds", {fighter_id(maggie)})}, {5});
  CHECK(hp(fighter_id(maggie)) == 9);
  resolve({cast("Vampiric Touch", {goblin()})}, {15, 3, 3, 3});
  CHECK(hp(fighter_id(maggie)) == 13);
}

SKIRMISH("a lasting spell is in play, strikes again once a round, and is warned of at the next reveal") {
  const FighterId target = goblin();
  const CastId id = cast("Moonbeam", {target});
  CHECK(magic(ben).effects->at(0).rounds == 10);
  CHECK(magic(ada).lasting_spells->empty());
  resolve({id}, {1, 1, 1});
  CHECK(magic(ada).ready_spells->empty());
  CHECK(magic(ada).lasting_spells->at(0).cast == id);
  CHECK(magic(dm).lasting_spells->at(0).again == true);
  CHECK(magic(ben).lasting_spells->empty());
  CHECK(answer(ada, RepeatSpell{id}) == "wrong_stage: Outside a fight, the DM says when it strikes again.");
  run(dm, BeginFight{});
  chance.next_rolls = {2, 2, 1};
  run(ada, RepeatSpell{id});
  CHECK(hp(target) == 44);
  CHECK(answer(ada, RepeatSpell{id}).starts_with("wrong_stage: It has struck again this round."));

  const CastId next = gather("Bless", {fighter_id(oswin)});
  CHECK(magic(ada).casts->at(0).would_end == "Moonbeam");
  run(ada, CompleteCast{next});
  CHECK(magic(ben).effects->size() == 1);
  CHECK(magic(ada).lasting_spells->size() == 1);
  CHECK(magic(ada).lasting_spells->at(0).cast == next);
  CHECK(answer(dm, RepeatSpell{id}) == "wrong_stage: That spell cannot strike again.");
}

SKIRMISH("a short rest is an hour, and a long rest is eight and heals") {
  run(ada, SetVitals{maggie, {.hp = 1, .max_hp = 30}});
  cast("Longstrider");
  cast("Mage Armor");
  run(dm, BeginRest{RestKind::short_});
  run(dm, EndRest{});
  REQUIRE(magic(ada).effects->size() == 1);
  CHECK(magic(ada).effects->at(0).rounds == 7 * rounds_in_hour);
  run(dm, BeginRest{RestKind::long_});
  CHECK(magic(ada).effects->empty());
  CHECK(hp(fighter_id(maggie)) == 30);
}

SKIRMISH("an NPC's spell is resolved with its own DC, which the players are not told") {
  const FighterId hag = goblin("Hag");
  run(dm, CastAsNpc{.caster = "Hag",
                    .spell = "Hold Person",
                    .withheld = true,
                    .targets = Fighters{fighter_id(oswin)},
                    .fighter = hag,
                    .dc = 17});
  const CastId id = news<NpcCast>(dm)->cast.value();
  CHECK_FALSE(magic(ben).effects->at(0).spell);
  run(dm, ResolveSpell{id});
  CHECK(heard(ben) == Sentences{"Hag's spell. Wisdom save. Oswin: yet to save."});
  chance.next_rolls = {16};
  run(ben, SaveAgainstSpell{id, oswin});
  CHECK(news<SpellSettled>(ben)->result->saved == false);
}

SKIRMISH("an artifact is aimed last, and resolved in the same way") {
  set(&Settings::magic, Magic::both);
  const FighterId target = goblin();
  run(dm, GiveLoot{maggie, Cards{Major::hermit, Major::strength, five_of_wands}});
  const CastId id = lay({.character = maggie,
                         .focus = Major::hermit,
                         .fulcrum = Major::strength,
                         .cathexis = five_of_wands,
                         .source = Source::satchel});
  run(dm, RevealCast{id});
  run(ada, CompleteCast{.cast = id, .targets = Fighters{target}});
  resolve({id}, {15, 6});
  CHECK(hp(target) == 44);
}

}  // namespace asterism
