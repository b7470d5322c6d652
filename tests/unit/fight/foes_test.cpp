#include "fight/skirmish.hpp"
#include "games/fight/monsters/monsters.hpp"
#include "protocol/view_stream.hpp"

namespace asterism {

TEST_CASE("each of the 334 monsters is found by its name, and has numbers that a DM could have typed") {
  CHECK(all_monsters().size() == 334);
  for (const Monster& monster : all_monsters()) {
    INFO(monster.name);
    CHECK(answer_to([&] { checked_numbers(monster.numbers); }) == "accepted");
    CHECK(monster_named(monster.name).name == monster.name);
  }
  CHECK(monster_named(" dire WOLVES ").name == "Dire Wolf");
  CHECK(monster_named("harpies").name == "Harpy");
  CHECK(monster_named("liches").name == "Lich");
  CHECK(monster_named("vampire").name == "Vampire, Vampire Form");
}

FIGHT_RULE("three goblins are numbered, and only the DM sees their numbers") {
  add({.monster = "goblins", .count = 3});
  CHECK(heard(ada) == Sentences{"Goblin ×3 enters the scene."});
  CHECK(foes(ada) == Sentences{"Goblin 1", "Goblin 2", "Goblin 3"});
  CHECK(foes_view(viewer(dm)).at(0).ac == 15);
  CHECK(foes_view(viewer(dm)).at(0).hp == 7);
  CHECK_FALSE(foes_view(viewer(ada)).at(0).ac);
  CHECK_FALSE(foes_view(viewer(ada)).at(0).hp);
}

FIGHT_RULE("a hidden foe leaves no gap in the numbers, and arrives when it is shown") {
  const FighterId lurker = add({.monster = "Goblin", .count = 3, .hidden = true});
  CHECK(heard(ada).empty());
  CHECK(answer(ada, HealFighter{lurker, 1}) == answer(ada, HealFighter{{"nobody"}, 1}));
  CHECK(answer(dm, MakeFoeAttack{lurker, 0, {druid}}) ==
        "illegal_move: Show Goblin 3 to the players before it attacks.");
  add({.monster = "Goblin"});
  run(dm, UpdateFoe{.foe = lurker, .hidden = false});
  CHECK(foes(ada) == Sentences{"Goblin", "Goblin 2"});
}

FIGHT_RULE("unknown monsters, absurd numbers and a 201st foe are refused") {
  CHECK(answer(dm, AddFoes{"gobbo"}) ==
        "not_found: No built-in monster is called gobbo. Add it by name, with your own numbers.");
  CHECK(answer(dm, AddFoes{"goblim"}) ==
        "not_found: No built-in monster is called goblim. Did you mean Goblin?");
  for (const AddFoes& absurd :
       {AddFoes{}, AddFoes{.name = "Rat", .count = 0}, AddFoes{.name = "Rat", .ac = 900},
        AddFoes{.name = "Rat", .hp = -1}, AddFoes{.name = "Rat", .hp = 1'000'000}})
    CHECK(answer(dm, absurd).starts_with("bad_request"));
  CHECK(state.play.foes.empty());
  add({.name = "Rat", .count = 200});
  CHECK(answer(dm, AddFoes{.name = "Rat"}) ==
        "limit_reached: There can be 200 foes at most. Remove some first.");
}

FIGHT_RULE("resistance, immunity and vulnerability apply, and only the DM hears how much") {
  const FighterId skeleton = add({"Skeleton"});
  run(dm, DamageFighter{skeleton, 3, DamageType::bludgeoning});
  CHECK(heard(dm) == Sentences{"Skeleton is dealt 3 bludgeoning damage, and takes 6."});
  CHECK(heard(ada) == Sentences{"Skeleton is dealt 3 bludgeoning damage."});
  run(dm, DamageFighter{skeleton, 30, DamageType::poison});
  CHECK(hp(skeleton) == 7);
  const FighterId imp = add({"Imp"});
  run(dm, DamageFighter{imp, 5, DamageType::cold});
  run(dm, DamageFighter{imp, 2, DamageType::slashing});
  CHECK(hp(imp) == 6);
  CHECK(fighter(imp).numbers.defences->note == "Resists nonmagical weapons unless silvered.");
}

FIGHT_RULE("hit points stay between none and full, and a player changes only their own") {
  run(ada, DamageFighter{druid, 25});
  CHECK(heard(ben) == Sentences{"Maggie is dealt 25 damage.", "Maggie is down."});
  CHECK(vitals_view(viewer(ben)).at(0).health == Wounds::down);
  CHECK_FALSE(vitals_view(viewer(ben)).at(0).max_hp);
  CHECK(answer(ben, HealFighter{druid, 5}) == "forbidden: Maggie is not your character.");
  run(dm, HealFighter{druid, 15});
  run(ada, SetVitals{maggie, {.max_hp = 26}});
  CHECK(hp(druid) == 21);
  run(dm, HealFighter{druid, 99});
  CHECK(hp(druid) == 26);
}

FIGHT_RULE("a foe with no numbers is hurt by any damage, and down when the DM says") {
  const FighterId thing = add({.name = "The Thing"});
  run(dm, DamageFighter{thing, 500});
  CHECK(fighter(thing).health == Wounds::hurt);
  run(dm, UpdateFoe{.foe = thing, .health = Wounds::down});
  CHECK(wounded_foes_view(viewer(ada)).down == std::vector{thing});
}

FIGHT_RULE("a foe's attack hits on the AC, misses on a 1, and doubles its dice on a 20") {
  const MakeFoeAttack scimitar{add({"Goblin"}), 0, {druid}};
  roll({9}, dm, scimitar);
  CHECK(heard(ada) == Sentences{"Goblin attacks Maggie with Scimitar: a miss."});
  roll({10, 3}, dm, scimitar);
  CHECK(heard(dm) ==
        Sentences{"Goblin attacks Maggie with Scimitar (14 to hit): a hit, for 5 slashing damage."});
  CHECK(heard(ada) == Sentences{"Goblin attacks Maggie with Scimitar: a hit, for 5 slashing damage."});
  roll({20, 3, 4}, dm, scimitar);
  CHECK(hp(druid) == 6);
  CHECK(attack_hits(1, 30, 5) == false);
}

FIGHT_RULE("against an unknown AC, the DM says how it went") {
  roll({12, 3}, dm, MakeFoeAttack{add({"Goblin"}), 0, {cleric}});
  CHECK(prompts_view(viewer(dm)).at(0).rolled == 16);
  CHECK_FALSE(prompts_view(viewer(ben)).at(0).rolled);
  CHECK(answer(ben, RollPrompt{waiting()}) == "wrong_stage: That has been rolled. The DM says how it went.");
  run(dm, RuleOnPrompt{waiting(), false});
  CHECK(heard(ben) == Sentences{"Goblin's Scimitar hits Oswin: 5 slashing damage."});
}

FIGHT_RULE("a breath is rolled once, a foe saves at once, and a player makes their own save, once") {
  const FighterId ogre = add({"Ogre"});
  roll({1, 2, 2, 2, 2, 2, 2, 3}, dm, MakeFoeAttack{add({"Red Dragon Wyrmling"}), 1, {druid, ogre}});
  CHECK(heard(ada) == Sentences{"Red Dragon Wyrmling uses Fire Breath.",
                                "Maggie must make a Dexterity save against Fire Breath.",
                                "Ogre fails a Dexterity save against Fire Breath: 13 fire damage."});
  CHECK_FALSE(prompts_view(viewer(ada)).at(0).dc);
  const PromptId save = waiting();
  CHECK(answer(ben, RollPrompt{save}) == "forbidden: Maggie is not your character.");
  CHECK(answer(ada, RollPrompt{.prompt = save, .roll = 20}) == "forbidden: Only the DM can type this roll.");
  roll({12}, ada, RollPrompt{save});
  CHECK(heard(ben) == Sentences{"Maggie makes a Dexterity save against Fire Breath (13): 6 fire damage."});
  CHECK(hp(druid) == 14);
  CHECK(answer(ada, RollPrompt{save}) == "not_found: That roll is no longer waiting.");
}

FIGHT_RULE("a fight with 20 foes costs a player 2 KB a command at most") {
  for (const char* name : {"Cy", "Di", "Ed", "Flo"}) create(join(name), {name, "wizard", 5});
  ViewStream stream;
  stream.welcome(viewer(ada));
  const auto check_cost = [&](const Command& command) {
    const LogEntry entry = decide(state, dm, command, {now, chance});
    SharedUpdate shared(entry, apply(state, entry));
    const std::string frame(stream.update(viewer(ada), shared, std::nullopt));
    CHECK_MESSAGE(frame.size() <= 2000, frame);
  };
  check_cost(BeginFight{});
  check_cost(AddFoes{.monster = "Giant Wolf Spider", .count = 20});
  check_cost(EndFight{});
  check_cost(BeginFight{});
  for (const Foe& foe : Foes(state.play.foes)) {
    check_cost(StartEffect{foe.id, "Poisoned", 1});
    check_cost(MakeFoeAttack{foe.id, 0, {druid}});
    check_cost(DamageFighter{foe.id, 11});
    check_cost(AdvanceFight{});
  }
  check_cost(EndFight{});
}

}  // namespace asterism
