#include "support/party.hpp"

namespace asterism {
namespace {

constexpr Asterism vines{Major::hermit, Major::strength, five_of_wands};

/// Maggie lacks only Strength, which Oswin holds.
struct Lenders : Party {
  Lenders() {
    set(&Settings::lending, Switch::on);
    set(&Settings::discoveries, Discoveries::caster);
    stack_hand(maggie, {three_of_cups, five_of_wands});
    stack_hand(oswin, {Major::strength, king_of_swords});
    stack_hand(pell, {Major::sun});
  }

  LoanId ask(Corner corner = Corner::fulcrum) {
    run(ada, AskForCard{maggie, corner, "the goblin"});
    return state.play.loans.back().id;
  }

  LoanId lent() {
    LoanId loan = ask();
    run(ben, LendCard{oswin, loan, Major::strength});
    return loan;
  }

  BeginCast together() const {
    BeginCast command = thorn_whip();
    command.lender = oswin;
    return command;
  }

  CastId revealed_together() {
    lent();
    CastId cast = lay(together());
    run(dm, RevealCast{cast});
    return cast;
  }

  bool is_back() const { return contains(hand(oswin), Card(Major::strength)); }

  SeatId cy = join("Cy");
  CharacterId pell = create(cy, {"Pell", "bard", 3});
};

#define LENDING_RULE(sentence) TEST_CASE_FIXTURE(Lenders, sentence)

LENDING_RULE("the whole table hears the target and the corner, and nothing of any hand") {
  ask();
  for (const SeatId& seat : {ada, ben, cy})
    CHECK(heard(seat) == Sentences{"Maggie aims at the goblin and asks for a fulcrum."});
  CHECK(hand(maggie).size() == 2);
  CHECK(answer(ada, AskForCard{maggie, Corner::focus, "a door"}) ==
        "wrong_stage: Maggie is asking for a card already.");
  CHECK(answer(ben, AskForCard{oswin, Corner::focus}).starts_with("bad_request: Name a target first"));
}

LENDING_RULE("a lender hears the reveal and learns the spell, and the lent card burns") {
  const CastId cast = revealed_together();
  CHECK(heard(ben) == Sentences{"Thorn Whip gathers inside Maggie."});
  CHECK(heard(cy) == Sentences{"A spell gathers inside Maggie."});
  CHECK(magic(ben).casts->at(0).spell.value().name == "Thorn Whip");
  CHECK(!magic(cy).casts->at(0).spell);
  CHECK(magic(cy).casts->at(0).lender == oswin);
  CHECK(state.knowledge.has_seen(oswin, vines));
  CHECK(answer(ben, CompleteCast{cast}).starts_with("forbidden"));
  run(ada, CompleteCast{cast});
  CHECK(!state.knowledge.has_seen(pell, vines));
  CHECK(deck().discard.holds(Major::strength));
  CHECK(hand(oswin) == Cards{king_of_swords});
}

LENDING_RULE("with a lender the checks have advantage, which the DM's disadvantage cancels") {
  const CastId cast = revealed_together();
  const auto edge = [&] { return channelling_check(state.play.casts.at(0), CharacterSheet{}).edge; };
  CHECK(edge() == Edge::advantage);
  run(dm, AdjustCast{.cast = cast, .edge = Edge::disadvantage});
  CHECK(!edge());
  run(dm, AdjustCast{cast});
  chance.next_rolls = {1, 20};
  run(ada, CancelCast{cast});
  CHECK(is_back());
  CHECK(hand(maggie) == Cards{three_of_cups});
}

LENDING_RULE("a lent minor burns when the spell is choked back, in its own deck") {
  set(&Settings::spell_decks, SpellDecks::per_caster);
  const auto hold = [&](const CharacterId& holder, Card card) {
    if (!contains(hand(holder), card))
      run(dm, MoveCard{card, text("pile:", holder.value), text("hand:", holder.value)});
  };
  hold(maggie, Major::strength);
  hold(maggie, five_of_wands);
  hold(oswin, five_of_wands);
  run(ben, LendCard{oswin, ask(Corner::cathexis), five_of_wands});
  BeginCast command = together();
  command.focus = five_of_wands;
  const CastId cast = lay(command);
  run(dm, RevealCast{cast});
  chance.next_rolls = {20, 20};
  run(ada, CancelCast{cast});
  CHECK(state.play.tableau.decks.at(own_deck(oswin)).discard.cards() == Cards{five_of_wands});
  CHECK(contains(hand(maggie), five_of_wands));
}

LENDING_RULE("of two lenders the first lends, and the second keeps the card") {
  const LoanId loan = lent();
  CHECK(answer(cy, LendCard{pell, loan, Major::sun}) == "wrong_stage: Oswin has lent one already.");
  CHECK(hand(pell) == Cards{Major::sun});
  CHECK(answer(cy, WithdrawFromLoan{pell, loan}).starts_with("illegal_move"));
  run(ben, WithdrawFromLoan{oswin, loan});
  CHECK(is_back());
  CHECK(answer(ada, together()) == "wrong_stage: Oswin has lent no card to this cast.");
  CHECK(answer(cy, LendCard{pell, loan, Major::sun}) == "accepted");
}

LENDING_RULE("a card is lent from one's own hand, for the corner and the target that were named") {
  const LoanId loan = ask();
  CHECK(answer(ben, LendCard{oswin, loan, king_of_swords}).ends_with("the King of Swords is not one."));
  CHECK(answer(ben, LendCard{oswin, loan, Major::sun}).ends_with("is not in Oswin's hand."));
  run(ben, LendCard{oswin, loan, Major::strength});
  BeginCast command = together();
  command.target = "Oswin";
  CHECK(answer(ada, command).ends_with("To aim elsewhere, ask again."));
  command.target.reset();
  command.fulcrum = Major::sun;
  CHECK(answer(ada, command).ends_with("which is laid as itself, in its own corner."));
  CHECK(answer(ada, thorn_whip()).ends_with("is not in Maggie's hand."));
}

LENDING_RULE("whatever ends the asking returns the card") {
  const LoanId loan = lent();
  SUBCASE("the asker") {
    run(ada, WithdrawFromLoan{maggie, loan});
  }
  SUBCASE("a rest") {
    run(dm, BeginRest{RestKind::short_});
  }
  SUBCASE("the setting") {
    set(&Settings::lending, Switch::off);
  }
  SUBCASE("the asker's retiring") {
    run(ada, RetireCharacter{maggie});
  }
  SUBCASE("the asker's seat going") {
    run(dm, RemoveSeat{ada});
  }
  SUBCASE("a cast without it") {
    stack_hand(maggie, {three_of_cups, Major::moon, five_of_wands});
    lay({maggie, "a door", three_of_cups, Major::moon, five_of_wands, Major::hermit});
  }
  SUBCASE("a void") {
    run(ada, VoidCast{lay(together())});
  }
  SUBCASE("two undos") {
    run(dm, Undo{});
    run(dm, Undo{});
  }
  CHECK(state.play.loans.empty());
  CHECK(is_back());
}

LENDING_RULE("a lender who leaves takes the card along, unless it is laid") {
  lent();
  SUBCASE("before it is laid") {
    const bool retires = either_way();
    retires ? run(ben, RetireCharacter{oswin}) : run(dm, RemoveSeat{ben});
    CHECK((retires ? deck().discard : deck().pile).holds(Major::strength));
    CHECK(!state.play.loans.at(0).lent);
  }
  SUBCASE("once it is") {
    const CastId cast = lay(together());
    CHECK(answer(ben, RetireCharacter{oswin}) ==
          "wrong_stage: Oswin has lent a card. Wait until it burns or comes back.");
    run(dm, RemoveSeat{ben});
    run(dm, RevealCast{cast});
    run(ada, CompleteCast{cast});
    CHECK(deck().discard.holds(Major::strength));
  }
}

LENDING_RULE("fresh decks end a loan, and a refill leaves room for a lent card") {
  lent();
  run(dm, DealHand{oswin});
  CHECK(hand(oswin).size() == 8);
  either_way() ? set(&Settings::spell_decks, SpellDecks::two) : void(run(dm, BeginAdventure{OldHands::deal}));
  CHECK(state.play.loans.empty());
  CHECK(hand(oswin).size() == 9);
}

}  // namespace
}  // namespace asterism
