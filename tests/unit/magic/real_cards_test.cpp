#include "support/party.hpp"

namespace asterism {
namespace {

constexpr Card eight_of_wands(8, Suit::wands);

struct RealParty : Party {
  RealParty() { set(&Settings::cards, CardSource::real); }

  BeginCast laying(Card focus, Card fulcrum, Card cathexis) const {
    return {maggie, "the ogre", focus, fulcrum, cathexis};
  }
  bool has_lore(const CharacterId& character) const { return state.knowledge.schooled.contains(character); }
};

#define REAL_RULE(sentence) TEST_CASE_FIXTURE(RealParty, sentence)

}  // namespace

REAL_RULE("with real cards the app keeps no hand and shows no pile, but knows what each may hold") {
  const View view = magic(dm);
  CHECK((view.hands->empty() && view.hand_counts->empty() && view.decks->empty() && view.obstacles->empty()));
  CHECK(sheet(maggie).hand_max == 9);
  const std::string refusal = "illegal_move: This table uses real cards, so do that with your own deck.";
  CHECK(answer(dm, DrawCards{maggie, 1}) == refusal);
  CHECK(answer(dm, DealHand{maggie}) == refusal);
  CHECK(answer(dm, BeginAdventure{OldHands::deal}) == refusal);
}

REAL_RULE("real cards are cast as dealt ones are, stand-ins too, and may be laid again") {
  for (int time = 0; time < 2; ++time) {
    run(ada, CompleteCast{revealed()});
    CHECK(heard(ben).front() == "Maggie casts Thorn Whip at the goblin.");
  }
  CHECK(state.knowledge.has_seen(oswin, Asterism{Major::hermit, Major::strength, five_of_wands}));
  const CastId cast = revealed();
  chance.next_rolls = {20};
  run(ada, CancelCast{cast});
  CHECK(heard(ada).back() == "Maggie chokes back Thorn Whip. Only the Five of Wands burns.");
}

REAL_RULE("real cards must be three different ones that fit their corners") {
  CHECK(answer(ada, laying(Major::tower, Major::magician, eight_of_wands)) ==
        "illegal_move: The Tower is a fulcrum; it goes on the right.");
  BeginCast twice = thorn_whip();
  twice.focus = five_of_wands;
  CHECK(answer(ada, twice) ==
        "illegal_move: The Five of Wands is named twice. A spell takes three different cards.");
  BeginCast borrowed = thorn_whip();
  borrowed.focus_as = Major::magician;
  CHECK(answer(ada, borrowed).starts_with("illegal_move: No card can stand in for the Magician"));
  CHECK(state.play.casts.empty());
}

REAL_RULE("the DM always reveals real cards, so naming them reads nothing of the list") {
  set(&Settings::reveal, Reveal::auto_);
  const CastId cast = lay(thorn_whip());
  CHECK_FALSE(magic(ada).casts->front().spell);
  CHECK(magic(dm).casts->front().spell->name == "Thorn Whip");
  run(ada, VoidCast{cast});
  CHECK_FALSE(state.knowledge.has_seen(maggie, Asterism{Major::hermit, Major::strength, five_of_wands}));
}

REAL_RULE("hints on real cards say only what the character has learned") {
  const auto knows_whip = [&] {
    const HintsQuery query{.character = maggie,
                           .cards = Cards{three_of_cups, Major::strength, five_of_wands}};
    const auto is_seen = [](const Hint& hint) {
      return hint.source == KnownFrom::journal && hint.spell == "Thorn Whip";
    };
    const HintList list = asterism::answer(viewer(ada), records, query);
    return find_where(list.hints, is_seen) != nullptr;
  };
  CHECK_FALSE(knows_whip());
  revealed();
  CHECK(knows_whip());
}

REAL_RULE("a drawn check takes the real card, and a rolled one takes none") {
  const CancelCast cancel{.cast = revealed(), .cards = TestCards{Card(2, Suit::cups)}};
  CHECK(answer(ada, cancel) == "bad_request: This table does not draw its checks, so name no cards.");
  set(&Settings::checks, Checks::tarot);
  CHECK(answer(ada, CancelCast{cancel.cast}).starts_with("card_needed"));
  run(ada, cancel);
  CHECK(news<CastChecked>(ben)->check.cards == cancel.cards);
  CHECK(news<CastEnded>(ben)->outcome == CastOutcome::cancelled);
}

REAL_RULE("a rest counts hit dice, and says how many real cards each may hold") {
  run(dm, BeginRest{RestKind::short_});
  CHECK(answer(ada, Refill{maggie, {Major::death}, 1}) ==
        "bad_request: This table uses real cards, so name no discards.");
  run(ada, Refill{maggie, {}, 2});
  CHECK(heard(ben) == Sentences{"Maggie spends 2 hit dice, and may discard any cards and draw up to 9."});
  CHECK(answer(ada, Refill{maggie, {}, 2}) == "illegal_move: Maggie has 1 hit die left.");
  run(dm, EndRest{});
  run(dm, BeginRest{RestKind::long_});
  run(ada, Refill{maggie});
  CHECK(heard(ben) == Sentences{"Maggie may discard any cards and draw up to 9."});
}

REAL_RULE("with real cards a seat's first caster still gets lore, and its second waits for the DM") {
  const SeatId cy = join("Cy");
  const CharacterId first = create(cy, {"Wren", "bard", 1});
  CHECK(has_lore(first));
  run(cy, RetireCharacter{first});
  const CharacterId second = create(cy, {"Pell", "wizard", 1});
  CHECK_FALSE(has_lore(second));
  run(dm, DealHand{second});
  CHECK(has_lore(second));
  CHECK(heard(ben) == Sentences{"Pell may draw 9 cards."});
  CHECK(state.play.tableau.hands.empty());
}

RULE(
    "a change to real cards keeps what was learned, an undo brings the hands back, and a change back deals") {
  const CastId cast = revealed();
  const UpdateSettings real{Patch<Settings>().set(&Settings::cards, CardSource::real)};
  CHECK(answer(dm, real).starts_with("wrong_stage: A cast is pending."));
  run(ada, CompleteCast{cast});
  const Cards held = hand(maggie);
  const std::size_t pages = state.knowledge.lore.size();

  run(dm, real);
  CHECK(state.play.tableau.hands.empty());
  if (either_way()) {
    run(dm, Undo{});
    CHECK(hand(maggie) == held);
  } else {
    set(&Settings::cards, CardSource::dealt);
    CHECK(hand(maggie).size() == 9);
  }
  CHECK(state.settings().cards == CardSource::dealt);
  CHECK(state.knowledge.has_seen(maggie, Asterism{Major::hermit, Major::strength, five_of_wands}));
  CHECK(state.knowledge.lore.size() == pages);
}

REAL_RULE("a real card's lender is only recorded: they hear the reveal, and give advantage") {
  BeginCast helped = thorn_whip();
  helped.lender = maggie;
  CHECK(answer(ada, helped) == "illegal_move: This campaign is played without lending.");
  set(&Settings::lending, Switch::on);
  CHECK(answer(ada, helped) == "illegal_move: Only another caster can lend Maggie a card.");
  helped.lender = oswin;
  const CastId cast = lay(helped);
  CHECK_FALSE(magic(ben).casts->front().spell);
  run(dm, RevealCast{cast});
  CHECK(magic(ben).casts->front().spell->name == "Thorn Whip");
  chance.next_rolls = {1, 20};
  run(ada, CancelCast{cast});
  CHECK(news<CastEnded>(ben)->outcome == CastOutcome::cancelled);
}

}  // namespace asterism
