#include "support/party.hpp"

namespace asterism {
namespace {

struct Masters : Party {
  Masters() { set(&Settings::mastery, Switch::on); }

  Sentences cantrips(const CharacterId& caster) const {
    Sentences names;
    for (const Spell& spell : cantrips_of(state, state.roster.character(caster))) names.push_back(spell.name);
    return names;
  }

  CastId revealed_as(const std::string& spell, Card cathexis = five_of_wands) {
    stack_hand(maggie, {three_of_cups, Major::strength, cathexis});
    CastId cast = lay({maggie, "the goblin", three_of_cups, Major::strength, cathexis, Major::hermit});
    run(dm, RevealCast{cast, spell});
    return cast;
  }
};

#define MASTERY_RULE(sentence) TEST_CASE_FIXTURE(Masters, sentence)

MASTERY_RULE("each class that has cantrips starts with one of its own that harms") {
  for (const CasterClass& calling : caster_classes) {
    const std::string name(calling.name);
    CAPTURE(name);
    const std::vector<Spell> first = cantrips_of(state, {.sheet = {.class_ = name}});
    REQUIRE(first.size() == (name == "paladin" || name == "ranger" ? 0 : 1));
    for (const Spell& spell : first) CHECK((spell.purpose == Purpose::harm && contains(spell.classes, name)));
  }
  CHECK(!magic(ben).cantrips->contains(maggie));
}

MASTERY_RULE("a cantrip that went off is mastered, by its caster alone, until the cast is undone") {
  const CastCantrip whip{maggie, "thorn whip", "the goblin"};
  const CastId cast = revealed();
  run(ada, CompleteCast{cast});
  CHECK(heard(ada).back() == "Maggie has mastered Thorn Whip, and can cast it at will.");
  CHECK(!news<MasteryGained>(ben));
  CHECK(cantrips(maggie) == Sentences{"Poison Spray", "Thorn Whip"});
  CHECK(cantrips(oswin) == Sentences{"Sacred Flame"});
  CHECK(answer(ada, whip) == "accepted");
  run(dm, Undo{});
  run(dm, Undo{});
  chance.next_rolls = {20};
  run(ada, CancelCast{cast});
  CHECK(answer(ada, whip).starts_with("illegal_move: Maggie has not mastered thorn whip."));
}

MASTERY_RULE("a spell with a level is never mastered") {
  run(ada, CompleteCast{revealed_as("Fireball")});
  CHECK(cantrips(maggie) == Sentences{"Poison Spray"});
}

MASTERY_RULE("a mastered cantrip takes no card, and resolves like any spell") {
  set(&Settings::discoveries, Discoveries::caster);
  run(dm, AddFoes{.monster = "Ogre"});
  const FighterId ogre = state.play.foes.at(0).id;
  const Cards held = hand(maggie);
  run(ada, CastCantrip{.character = maggie, .spell = "Poison Spray", .targets = {{ogre}}});
  CHECK(heard(ada) == Sentences{"Maggie casts Poison Spray at Ogre."});
  CHECK(heard(ben) == Sentences{"Maggie casts a cantrip at Ogre."});
  CHECK(hand(maggie) == held);
  chance.next_rolls = {1, 1};
  run(ada, ResolveSpell{news<CantripCast>(ada).value().cast});
  CHECK(state.play.foes.at(0).numbers.hp == 58);
}

MASTERY_RULE("a cantrip needs a target, and waits for a rest or a cast to end") {
  const CastCantrip spray{maggie, "Poison Spray", "the goblin"};
  CHECK(answer(ada, CastCantrip{maggie, "Poison Spray"}) == "bad_request: Name a target for the cantrip.");
  either_way() ? void(run(dm, BeginRest{RestKind::short_})) : void(revealed());
  CHECK(answer(ada, spray).starts_with("wrong_stage"));
}

MASTERY_RULE("a ban suspends a cantrip, and a class's first gives way to another") {
  run(ada, CompleteCast{revealed_as("Light")});
  run(dm, BanSpell{"Light", true});
  run(dm, BanSpell{"Poison Spray", true});
  CHECK(cantrips(maggie) == Sentences{"Produce Flame"});
  run(dm, BanSpell{"Light", false});
  CHECK(cantrips(maggie) == Sentences{"Produce Flame", "Light"});
}

MASTERY_RULE("three casts from one family give advantage on its checks") {
  const auto edge = [&] { return magic(ada).casts->at(0).casting_check.value().terms.value.edge; };
  for (int casts = 1; casts <= 3; ++casts) {
    const CastId cast = revealed_as("Fireball", Card(casts, Suit::wands));
    CHECK(!edge());
    run(ada, CompleteCast{cast});
    CHECK(asterism::answer(viewer(ada), records, MasteryQuery{maggie}).families.at(0).casts == casts);
  }
  CHECK(heard(ada).back() ==
        "Maggie has mastered the Hermit, Strength and the Wands, and has advantage on their checks.");
  const bool same_family = either_way();
  revealed_as("Fireball", Card(9, same_family ? Suit::wands : Suit::swords));
  CHECK((edge() == Edge::advantage) == same_family);
}

}  // namespace
}  // namespace asterism
