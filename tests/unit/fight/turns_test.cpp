#include "fight/skirmish.hpp"

namespace asterism {

FIGHT_RULE("a fight goes by d20 and Dexterity, and counts rounds") {
  CHECK(answer(dm, AdvanceFight{}) == "wrong_stage: No fight is going on.");
  add({"Goblin"});
  roll({10, 12, 11}, dm, BeginFight{});
  CHECK(order(ada) == Sentences{"Goblin", "Oswin", "Maggie"});
  CHECK(initiatives_view(viewer(ada)) == std::map<FighterId, int>{{druid, 11}, {cleric, 12}});
  CHECK(answer(dm, BeginFight{}) == "wrong_stage: A fight is going on already.");
  run(dm, AdvanceFight{});
  CHECK(answer(ada, EndTurn{maggie}) == "wrong_stage: It is not Maggie's turn.");
  run(ben, EndTurn{oswin});
  CHECK(answer(dm, AdvanceFight{cleric}) == "wrong_stage: That turn has ended already.");
  run(dm, AdvanceFight{druid});
  CHECK(heard(ada) == Sentences{"Round 2: Goblin's turn."});
}

FIGHT_RULE("the turn passes over the hidden and the fallen, and the fallen leave with the fight") {
  const FighterId goblin = add({"Goblin"});
  add({.monster = "Spy", .hidden = true});
  roll({19, 1, 10, 12}, dm, BeginFight{});
  run(dm, DamageFighter{goblin, 7});
  run(dm, AdvanceFight{});
  CHECK(heard(dm) == Sentences{"Round 1: Oswin's turn. First, unseen: Spy."});
  CHECK(heard(ada) == Sentences{"Round 1: Oswin's turn."});
  CHECK(order(ada) == Sentences{"Maggie", "Goblin", "Oswin"});
  run(dm, EndFight{});
  CHECK(foes(dm) == Sentences{"Spy"});
  CHECK_FALSE(fight_view(viewer(ada)));
}

FIGHT_RULE("people join, leave and are reordered, and a player rolls initiative once") {
  roll({15, 5}, dm, BeginFight{});
  CHECK(answer(ben, JoinFight{cleric}) == "wrong_stage: Oswin is in the fight already.");
  CHECK(answer(ben, JoinFight{cleric, 30}) == "forbidden: Only the DM can type an initiative.");
  roll({8}, dm, AddFoes{"Goblin"});
  run(dm, MoveInOrder{cleric, state.play.foes.back().id});
  CHECK(order(ada) == Sentences{"Maggie", "Oswin", "Goblin"});
  run(dm, LeaveFight{druid});
  CHECK(whose_turn(state) == cleric);
  roll({1}, ada, JoinFight{druid});
  CHECK(order(ada) == Sentences{"Oswin", "Goblin", "Maggie"});
  run(dm, JoinFight{druid, 25});
  run(ben, RetireCharacter{oswin});
  CHECK(order(ada) == Sentences{"Maggie", "Goblin"});
}

FIGHT_RULE("an effect runs down as its holder's turn begins, and ends by itself") {
  roll({15, 5}, dm, BeginFight{});
  start({druid, "Shield", 2});
  for (int turn = 0; turn < 3; ++turn) run(dm, AdvanceFight{});
  CHECK(effects_view(viewer(ben)).at(0).rounds == 1);
  run(dm, AdvanceFight{});
  CHECK(heard(ben) == Sentences{"Round 3: Maggie's turn.", "Maggie: Shield ends."});
}

FIGHT_RULE("outside a fight, effects run down as the DM passes time") {
  start({druid, "Mage Armor", 8 * rounds_in_hour});
  start({druid, "Bless", rounds_in_minute});
  start({cleric, "A curse"});
  run(dm, PassTime{rounds_in_hour});
  CHECK(heard(ben) == Sentences{"Time passes: 1 hour.", "Maggie: Bless ends."});
  CHECK(state.play.effects.front().rounds == 7 * rounds_in_hour);
  CHECK(state.play.effects.size() == 2);
}

FIGHT_RULE("an effect that has lasted a day is shown apart, unless it needs concentration") {
  const EffectId lock = start({druid, "Arcane Lock"});
  start({.fighter = druid, .name = "Geas", .rounds = 30 * rounds_in_day, .secret = true});
  start({add({.name = "Lurker", .hidden = true}), "Sequester"});
  const EffectId held = start({.fighter = cleric, .name = "A vigil", .concentration = true});
  run(dm, PassTime{rounds_in_day - 1});
  CHECK(old_effects_view(viewer(dm)).empty());

  const EffectId fresh = start({cleric, "A curse"});
  run(dm, PassTime{1});
  const std::vector<EffectView> recent = effects_view(viewer(ben));
  REQUIRE(recent.size() == 2);
  CHECK((recent[0].id == held && recent[1].id == fresh));
  const std::vector<EffectView> old = old_effects_view(viewer(ben));
  REQUIRE(old.size() == 2);
  CHECK(old[0].id == lock);
  CHECK((old[1].rounds == 29 * rounds_in_day && !old[1].spell));
  CHECK(old_effects_view(viewer(dm)).size() == 3);

  run(dm, Undo{});
  CHECK(old_effects_view(viewer(dm)).empty());
  run(dm, PassTime{limits::rounds});
  CHECK(heard(dm).back() == "Maggie: Geas ends.");
  run(ada, EndEffect{lock});
  REQUIRE(old_effects_view(viewer(ben)).size() == 1);
  CHECK(old_effects_view(viewer(ben))[0].id == fresh);
}

FIGHT_RULE("an effect that a log lists twice ages once") {
  const EffectId bless = start({druid, "Bless", 10});
  EffectsAged{{bless, bless}, 3}.apply_to(state.play.effects);
  CHECK(state.play.effects.front().rounds == 7);
}

FIGHT_RULE("whoever may not read an effect sees it without its name, and cannot end it") {
  const EffectId curse = start({.fighter = druid, .name = "Geas", .secret = true});
  CHECK(heard(ada) == Sentences{"Maggie: an effect is in play."});
  CHECK_FALSE(effects_view(viewer(ada)).at(0).spell);
  CHECK(answer_to([&] { asterism::answer(viewer(ada), records, EffectQuery{curse}); }) ==
        "not_found: You know of no such effect.");
  CHECK(answer(ada, EndEffect{curse}) == "forbidden: Only the DM can end an effect that you do not know.");
}

FIGHT_RULE("a second concentration ends the first, and only its holder or the DM can end one") {
  start({druid, "Entangle", 10, true});
  const EffectId second = start({druid, "Moonbeam", 10, true});
  CHECK(heard(ben) ==
        Sentences{"Maggie: Moonbeam is in play for 1 minute, with concentration.", "Maggie: Entangle ends."});
  CHECK(answer(ben, EndEffect{second}) == "forbidden: Maggie is not your character.");
  run(ada, EndEffect{second});
  CHECK(concentration_of(state, druid) == nullptr);
}

FIGHT_RULE("damage prompts a concentration save of DC 10 or half the damage") {
  start({cleric, "Bless", 10, true});
  run(dm, DamageFighter{cleric, 4});
  run(dm, DamageFighter{cleric, 25});
  CHECK(prompts_view(viewer(ben)).at(0).dc == 10);
  CHECK(prompts_view(viewer(ben)).at(1).dc == 12);
  roll({10}, ben, RollPrompt{waiting()});
  CHECK(concentration_of(state, cleric) != nullptr);
  roll({11}, ben, RollPrompt{waiting()});
  CHECK(heard(ada) ==
        Sentences{"Oswin fails a Constitution save to concentrate (11).", "Oswin: Bless ends."});
}

FIGHT_RULE("going down ends concentration and its saves, and undo brings both back") {
  start({druid, "Entangle", 10, true});
  run(dm, DamageFighter{druid, 1});
  run(dm, DamageFighter{druid, 19});
  CHECK((state.play.effects.empty() && state.play.prompts.empty()));
  run(dm, Undo{});
  CHECK(hp(druid) == 19);
  CHECK((state.play.effects.size() == 1 && state.play.prompts.size() == 1));
}

FIGHT_RULE("effects and waiting rolls have limits, which the hidden do not count toward") {
  start({add({.name = "Lurker", .hidden = true}), "Invisibility"});
  start({cleric, "Bless", 10, true});
  for (std::size_t count = 1; count < limits::effects; ++count) start({druid, "Light"});
  CHECK(answer(dm, StartEffect{druid, "Light"}) ==
        "limit_reached: There can be 200 spells in play at most. End one first.");
  for (std::size_t count = 0; count < limits::waiting_rolls; ++count) run(ben, DamageFighter{cleric, 1});
  CHECK(answer(ben, DamageFighter{cleric, 1}) ==
        "limit_reached: Oswin has 10 rolls waiting. Settle those first.");
}

}  // namespace asterism
