#include "games/magic/spell_list/taught.hpp"
#include "support/party.hpp"

namespace asterism {
namespace {

struct Capped : Party {
  Capped() { set(&Settings::party_cap, Switch::on); }

  const SpellList& list() const { return state.spellbook.list; }
  void level_up(int level) { run(ada, UpdateCharacter{.character = maggie, .level = level}); }

  void discover(Asterism cards) {
    stack_hand(maggie, {cards.focus, cards.fulcrum, cards.cathexis});
    const CastId cast = lay({maggie, "a door", cards.focus, cards.fulcrum, cards.cathexis});
    run(dm, RevealCast{cast});
    run(ada, CompleteCast{cast});
  }
};

#define CAP_RULE(sentence) TEST_CASE_FIXTURE(Capped, sentence)

CAP_RULE("the cap is half the highest caster's level, rounded up, plus one") {
  run(ben, RetireCharacter{oswin});
  for (const auto& [level, cap] : {std::pair{1, 2}, {2, 2}, {3, 3}, {5, 4}, {14, 8}, {20, 9}}) {
    level_up(level);
    CHECK(list().level_cap() == cap);
  }
  run(dm, Undo{});
  CHECK(list().level_cap() == 8);
  run(dm, CapLevel{5});
  CHECK(list().level_cap() == 5);
  run(dm, CapLevel{9});
  set(&Settings::party_cap, Switch::off);
  CHECK(list().level_cap() == highest_spell_level);
}

CAP_RULE("neither an NPC nor a fighter moves the cap, and only the DM hears that it moved") {
  create(dm, {"The Lich", "wizard", 20});
  create(join("Cy"), {"Brand", "fighter", 20});
  CHECK(list().level_cap() == 3);
  CHECK(casts_now(list(), {Major::magician, Major::tower, king_of_swords}).spell.value().level <= 3);
  level_up(5);
  CHECK(heard(dm).back() == "The level cap follows the party to level 4.");
  CHECK(heard(ada).size() == 1);
}

CAP_RULE("with real cards and no players, the DM's characters are the party") {
  set(&Settings::cards, CardSource::real);
  for (const SeatId& seat : {ada, ben}) run(dm, RemoveSeat{seat});
  CHECK(list().level_cap() == 3);
}

CAP_RULE("however the party's levels go, and whatever is undone, all that was taught stays true") {
  for (int step = 0; step < 12; ++step) {
    CAPTURE(step);
    discover(Family::at(chance.below(family_count)).with_rank(chance.between(10, 14)));
    run(dm, ComposeLore{});
    run(dm, GiveLore{state.knowledge.lore.back().id});
    if (step % 4 == 0) run(dm, RegenerateList{});
    const State before = state;
    level_up(step % 2 == 0 ? 20 : 1);
    CHECK(made_false_by(before, list()) == Sentences{});
    if (step % 4 == 0) run(dm, UndoListStep{});
    if (step % 3 == 0) run(dm, Undo{});
    CHECK(made_false_by(before, list()) == Sentences{});
  }
}

}  // namespace
}  // namespace asterism
