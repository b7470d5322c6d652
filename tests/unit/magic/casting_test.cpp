#include "support/party.hpp"

namespace asterism {
namespace {

void leave_gap(Party& party, const Laying& laying) {
  party.state.spellbook.list.entries.set(laying.asterism(), {});
}

const Laying whip{three_of_cups, Major::strength, five_of_wands, Major::hermit};

}  // namespace

RULE("a druid's Three of Cups as the Hermit, Strength and the Five of Wands is Thorn Whip") {
  run(ada, CompleteCast{revealed()});
  CHECK(news<CastEnded>(ada)->spell->name == "Thorn Whip");
  CHECK(heard(ada).front() == "Maggie casts Thorn Whip at the goblin.");
}

RULE("all three cards are lost once a spell is let loose, and a stand-in burns as itself") {
  run(ada, CompleteCast{revealed()});
  CHECK(deck().discard == Pile({three_of_cups, Major::strength, five_of_wands}));
  CHECK(hand(maggie) == Cards{Major::death, Major::magician, king_of_swords});
}

RULE("the target is named before the cards are laid, and both are public") {
  BeginCast aimless = thorn_whip();
  aimless.target.reset();
  CHECK(answer(ada, aimless) == "bad_request: Name a target before laying the cards.");
  lay(thorn_whip());
  CHECK(heard(ben) == Sentences{"Maggie aims at the goblin and lays the Three of Cups as the Hermit, "
                                "Strength and the Five of Wands."});
  CHECK(magic(ben).hand_counts->at(maggie) == 3);
}

RULE("only cards in the caster's own hand can be laid, each once") {
  CHECK(answer(ben, thorn_whip()) == "forbidden: Maggie is not your character.");
  CHECK(answer(ada, BeginCast{maggie, "x", Major::magician, Major::sun, five_of_wands}) ==
        "illegal_move: The Sun is not in Maggie's hand.");
  CHECK(answer(ada, BeginCast{maggie, "x", five_of_wands, Major::death, five_of_wands, Major::hermit}) ==
        "illegal_move: The Five of Wands is not in Maggie's hand that many times.");
}

RULE("a sentence that the whole table was not told is marked private") {
  const auto is_private = [&](const SeatId& seat) {
    return news_for(viewer(seat), records.log.back()).front().private_.has_value();
  };
  run(dm, DrawCards{oswin, 1});
  CHECK_FALSE(is_private(ben));
  revealed();
  CHECK(is_private(dm));
  CHECK(is_private(ada));
  CHECK_FALSE(is_private(ben));
}

RULE("the DM sees the spell first, and reveals it to the caster alone") {
  const CastId cast = lay(thorn_whip());
  CHECK(magic(dm).casts->at(0).spell->name == "Thorn Whip");
  CHECK_FALSE(magic(ada).casts->at(0).spell);
  CHECK(answer(ada, CompleteCast{cast}) == "wrong_stage: The DM has not named that spell yet.");
  CHECK(answer(ada, RevealCast{cast}) == "forbidden: Only the DM can do that.");
  run(dm, RevealCast{cast});
  CHECK(magic(ada).casts->at(0).spell->name == "Thorn Whip");
  CHECK_FALSE(magic(ben).casts->at(0).spell);
  CHECK(heard(ben) == Sentences{"A spell gathers inside Maggie."});
}

RULE("the caster may take it all back until the reveal, and after it only the DM may void") {
  run(ada, VoidCast{lay(thorn_whip())});
  CHECK(hand(maggie).size() == 6);
  const CastId cast = revealed();
  CHECK(answer(ada, VoidCast{cast}) ==
        "wrong_stage: The spell has been named, so only the DM can void it now.");
  run(dm, VoidCast{cast});
  CHECK(hand(maggie).size() == 6);
  CHECK(news<CastEnded>(ben)->outcome == CastOutcome::voided);
  CHECK_FALSE(news<CastEnded>(ben)->spell);
}

RULE("the DM may swap the spell, and the list keeps the swap only if asked") {
  const bool remember = either_way();
  run(dm, RevealCast{lay(thorn_whip()), "fireball", std::nullopt, remember});
  CHECK(magic(ada).casts->at(0).spell->name == "Fireball");
  CHECK(state.spellbook.list.entries.spell_at(whip.asterism()) == (remember ? "Fireball" : "Thorn Whip"));
}

RULE("at a gap the DM names a spell, and the list keeps the answer") {
  leave_gap(*this, whip);
  const CastId cast = lay(thorn_whip());
  CHECK(answer(dm, RevealCast{cast}) ==
        "illegal_move: The list has no spell for these cards. Name one, or rule a fizzle.");
  run(dm, RevealCast{cast, "Rain of Frogs"});
  CHECK(state.spellbook.list.entries.spell_at(whip.asterism()) == "Rain of Frogs");
}

RULE("at a gap the DM may rule a fizzle: the cards burn, and the list keeps the answer") {
  leave_gap(*this, whip);
  run(dm, RevealCast{lay(thorn_whip()), std::nullopt, true});
  CHECK(news<CastEnded>(ben)->outcome == CastOutcome::fizzled);
  CHECK(deck().discard.size() == 3);
  CHECK(state.spellbook.list.entries.at(whip.asterism()).fizzle);
}

RULE("an automatic reveal waits for the DM only at a gap in the list") {
  set(&Settings::reveal, Reveal::auto_);
  const bool gap = either_way();
  if (gap) leave_gap(*this, whip);
  lay(thorn_whip());
  CHECK(state.play.casts.at(0).stage == (gap ? Stage::laid : Stage::revealed));
}

RULE("completing can add a finishing detail, but not a new target") {
  const CastId cast = revealed();
  CHECK(answer(ada, CompleteCast{cast, std::nullopt, "Oswin"}) ==
        "illegal_move: The target is fixed. Only a redirect can change it.");
  run(ada, CompleteCast{cast, "off the ledge"});
  CHECK(news<CastEnded>(ben)->detail == "off the ledge");
}

RULE("a redirect that meets the DC goes off at the new target, and one that misses at the first") {
  const bool meets = either_way();
  const CastId cast = revealed();
  chance.next_rolls = {meets ? 12 : 11};
  run(ada, RedirectCast{cast, "the ogre"});
  CHECK(news<CastChecked>(ben)->check.total == (meets ? 15 : 14));
  CHECK(*news<CastEnded>(ben)->target == (meets ? "the ogre" : "the goblin"));
  CHECK(deck().discard.size() == 3);
}

RULE("a cancel burns only the cathexis, and nobody else learns the spell") {
  const CastId cast = revealed();
  chance.next_rolls = {12};
  run(ada, CancelCast{cast});
  CHECK(deck().discard == Pile({five_of_wands}));
  CHECK(hand(maggie) == Cards{Major::death, Major::magician, king_of_swords, three_of_cups, Major::strength});
  CHECK(news<CastEnded>(ada)->spell->name == "Thorn Whip");
  CHECK(heard(ben) == Sentences{"Maggie manages to choke the spell back: 15 against DC 15.",
                                "Maggie chokes back a spell. Only the Five of Wands burns."});
}

RULE("the caster picks exactly one choice: a failed cancel allows no redirect and no second cancel") {
  const CastId cast = erupting();
  const std::string refusal =
      "wrong_stage: That spell could not be choked back. It can only be channelled or let go.";
  CHECK(answer(ada, RedirectCast{cast, "the ogre"}) == refusal);
  CHECK(answer(ada, CancelCast{cast}) == refusal);
}

RULE("channelling is a Dexterity check at the same DC, and only follows a failed cancel") {
  const bool meets = either_way();
  const CastId cast = revealed();
  CHECK(answer(ada, ChannelCast{cast, "the ogre"}).starts_with("wrong_stage"));
  chance.next_rolls = {1, meets ? 14 : 13};
  run(ada, CancelCast{cast});
  run(ada, ChannelCast{cast, "the ogre"});
  CHECK(news<CastChecked>(ben)->check.terms.ability == "dex");
  CHECK(*news<CastEnded>(ben)->target == (meets ? "the ogre" : "the goblin"));
}

RULE("a spell can be channelled harmlessly away, and still burns its cards") {
  const CastId cast = erupting();
  chance.next_rolls = {20};
  run(ada, ChannelCast{cast, std::nullopt});
  CHECK_FALSE(news<CastEnded>(ben)->target);
  CHECK(deck().discard.size() == 3);
}

RULE("a caster who declines to channel hits the first target") {
  run(ada, CompleteCast{erupting()});
  CHECK(*news<CastEnded>(ben)->target == "the goblin");
}

RULE("a character has one pending cast at most, and different characters may have one each") {
  stack_hand(oswin, {Major::fool, Major::sun, Card(2, Suit::cups)});
  lay(thorn_whip());
  CHECK(answer(ada, BeginCast{maggie, "x", Major::magician, Major::death, king_of_swords})
            .starts_with("wrong_stage"));
  CHECK(answer(ben, BeginCast{oswin, "x", Major::fool, Major::sun, Card(2, Suit::cups)}) == "accepted");
}

RULE("a pending cast never times out, and the DM can answer it for an absent player") {
  const CastId cast = revealed();
  now += Time{365} * 24 * 3600 * 1000;
  CHECK(answer(ben, CompleteCast{cast}) == "forbidden: Maggie is not your character.");
  CHECK(answer(dm, CompleteCast{cast}) == "accepted");
  CHECK(answer(ada, CompleteCast{cast}) == "not_found: That cast is over.");
}

RULE("an answer to a stage that has passed is refused") {
  CHECK(answer(ada, CompleteCast{.cast = erupting(), .stage = Stage::revealed}).starts_with("wrong_stage"));
}

RULE("a check takes the DM's bonus and edge, and the caster sees the chance first") {
  const CastId cast = revealed();
  CHECK(magic(ada).casts->at(0).casting_check->chance == doctest::Approx(0.45));
  CHECK_FALSE(magic(ben).casts->at(0).casting_check);
  run(dm, UpdateCharacter{.character = maggie, .overrides = Overrides{.check_bonus = 1}});
  run(dm, AdjustCast{cast, 2, Edge::advantage});
  CHECK(magic(ada).casts->at(0).casting_check->chance == doctest::Approx(0.84));
  chance.next_rolls = {2, 9};
  run(ada, CancelCast{cast});
  CHECK(news<CastChecked>(ada)->check.total == 15);
}

RULE("a table that rolls its own dice gives the face, and any other must not") {
  const CastId cast = revealed();
  CHECK(answer(ada, CancelCast{cast, 20}) ==
        "bad_request: This table does not roll its own dice, so give no roll.");
  set(&Settings::checks, Checks::table);
  CHECK(answer(ada, CancelCast{cast}).starts_with("bad_request"));
  CHECK(answer(ada, CancelCast{cast, 21}) == "bad_request: A roll of a d20 must be from 1 to 20, not 21.");
  run(ada, CancelCast{cast, 12});
  CHECK(news<CastEnded>(ada)->outcome == CastOutcome::cancelled);
}

RULE("a spell that goes off is told to the party, or with private discoveries only to the caster") {
  const bool party = either_way();
  set(&Settings::discoveries, party ? Discoveries::party : Discoveries::caster);
  run(ada, CompleteCast{revealed(), "a secret flourish"});
  CHECK(news<CastEnded>(ada)->spell.has_value());
  CHECK(news<CastEnded>(ben)->spell.has_value() == party);
  CHECK(news<CastEnded>(ben)->detail.has_value() == party);
}

RULE("nobody but the DM learns of an inversion before the cards burn") {
  const CastId cast = lay({maggie, "Oswin", Major::magician, Major::death, five_of_wands});
  run(dm, RevealCast{cast, "Cure Wounds"});
  CHECK(magic(dm).casts->at(0).inverts == Cards{Major::death});
  CHECK_FALSE(magic(ada).casts->at(0).inverts);
  run(ada, CompleteCast{cast});
  CHECK(news<CastEnded>(ben)->inverted == Cards{Major::death});
}

RULE("a healing spell that is choked back inverts nothing") {
  const CastId cast = lay({maggie, "Oswin", Major::magician, Major::death, five_of_wands});
  run(dm, RevealCast{cast, "Cure Wounds"});
  chance.next_rolls = {20};
  run(ada, CancelCast{cast});
  CHECK(news<CastEnded>(ben)->inverted.empty());
}

RULE("the reveal shows the defaults that apply to the spell") {
  run(dm, RevealCast{lay(thorn_whip()), "Detect Magic"});
  CHECK(magic(ada).casts->at(0).defaults ==
        Sentences{"It is cast at its lowest level, with no slot or component.",
                  "It needs concentration, as usual.",
                  "Its range is Self: it falls on the named target instead, or points their way."});
}

RULE("the DM can wind one cast back a stage without touching another") {
  stack_hand(oswin, {Major::fool, Major::sun, Card(2, Suit::cups)});
  const CastId cast = erupting();
  run(ben, BeginCast{oswin, "x", Major::fool, Major::sun, Card(2, Suit::cups)});
  run(dm, RewindCast{cast});
  CHECK(state.play.casts.at(0).stage == Stage::revealed);
  run(dm, RewindCast{cast});
  CHECK_FALSE(magic(ada).casts->at(0).spell);
  CHECK(state.play.casts.size() == 2);
}

RULE("an NPC's cast shows a true asterism, named or withheld or in secret, and touches no pile") {
  const Pile before = deck().pile;
  run(dm, CastAsNpc{"The hag", "sleep"});
  CHECK(casts_now(state.spellbook.list, news<NpcCast>(ben)->asterism).spell->name == "Sleep");
  CHECK(news<NpcCast>(ben)->spell->name == "Sleep");
  run(dm, CastAsNpc{.caster = "The hag", .spell = "Sleep", .withheld = true});
  CHECK_FALSE(news<NpcCast>(ben)->spell);
  run(dm, CastAsNpc{.caster = "The hag", .spell = "Sleep", .secret = true});
  CHECK(heard(ben).empty());
  CHECK(deck().pile == before);
  CHECK(answer(dm, CastAsNpc{"The hag", "Juggle"}) == "not_found: No asterism in your list casts Juggle.");
}

}  // namespace asterism
