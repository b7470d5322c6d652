#include "base/containers.hpp"
#include "games/magic/core/rest.hpp"
#include "games/magic/hands/dealing.hpp"
#include "games/magic/lending/commands.hpp"
#include "games/magic/lending/loans.hpp"
#include "games/magic/resolving/release.hpp"
#include "table/core/allegiance.hpp"

namespace asterism {
namespace {

std::string_view a_card_for(Corner corner) {
  if (corner == Corner::cathexis) return "a minor";
  return corner == Corner::focus ? "a focus" : "a fulcrum";
}

std::string name_of_character(const Decision& decision, const CharacterId& character) {
  return decision.roster().character(character).name();
}

void require_open_to_lending(const Decision& decision, const Character& caster) {
  require(decision.get<MagicSettings>().lending == Switch::on, Code::illegal_move,
          "This campaign is played without lending.");
  require(is_caster(decision, caster), Code::illegal_move, caster.name(), " does not cast from a hand.");
  require(!decision.is_hidden(caster.id), Code::illegal_move, "Cards are lent in the open, and ",
          caster.name(), " is hidden.");
  require(!is_enemy(decision, caster.id), Code::illegal_move, caster.name(),
          " is an enemy, and shares no cards with the party.");
}

const Character& caster_in_sight(const Decision& decision, const CharacterId& id) {
  const Character& caster = decision.own_character(id);
  require_open_to_lending(decision, caster);
  require_hands(decision);
  return caster;
}

/// A real card changes hands on the table, so there is only the lender to record.
void take_their_word(const Decision& decision, const Character& lender, Cast& cast) {
  const Character& caster = decision.character(cast.character);
  require_open_to_lending(decision, caster);
  require_open_to_lending(decision, lender);
  require(lender.id != caster.id, Code::illegal_move, "Only another caster can lend ", caster.name(),
          " a card.");
  cast.lender = lender.id;
}

Loan open_loan(const Decision& decision, const LoanId& id) {
  const Loan* loan = find_by_id(decision.get<Loans>(), id);
  if (loan == nullptr) refuse(Code::not_found, "Nobody is asking for that card any more.");
  return *loan;
}

void hand_back(Decision& decision, const LentCard& lent) {
  decision.record(CardsMoved{{lent.card}, Place::lent(lent.by), Place::hand(lent.by)});
}

void take_card_back(Decision& decision, Loan loan) {
  const LentCard lent = loan.lent.value();
  hand_back(decision, lent);
  loan.lent.reset();
  decision.record(LoanPut{loan});
  decision.announce(everyone(), text(name_of_character(decision, lent.by), " takes back ", lent.card, "."),
                    LoanWithdrawn{loan.id, lent.by});
}

void end_loan(Decision& decision, const Loan& loan) {
  std::string sentence =
      text(name_of_character(decision, loan.character), " stops asking for ", a_card_for(loan.corner));
  if (loan.lent) {
    hand_back(decision, *loan.lent);
    sentence += text(", and ", loan.lent->card, " goes back to ", name_of_character(decision, loan.lent->by));
  }
  decision.record(LoanErased{loan.id});
  decision.announce(everyone(), text(sentence, "."), LoanWithdrawn{loan.id, loan.character});
}

}  // namespace

void decide(Decision& decision, const AskForCard& command) {
  const Character& caster = caster_in_sight(decision, command.character);
  require_no_rest(decision);
  require_no_cast(decision, caster);
  require(loan_asked_by(decision.get<Loans>(), caster.id) == nullptr, Code::wrong_stage, caster.name(),
          " is asking for a card already.");
  const std::optional<Targets> aim = checked_targets(decision, command.target, command.targets, false);
  require(aim.has_value(), Code::bad_request,
          "Name a target first, so that a lender knows what they lend to.");

  const Loan loan{{decision.chance().token()}, caster.id, command.corner, *aim};
  decision.record(LoanPut{loan});
  decision.announce(
      everyone(),
      text(caster.name(), " aims at ", aim->words, " and asks for ", a_card_for(loan.corner), "."),
      CardAskedFor{loan.id, caster.id, loan.corner});
}

void decide(Decision& decision, const LendCard& command) {
  const Character& lender = caster_in_sight(decision, command.character);
  Loan loan = open_loan(decision, command.loan);
  const std::string asker = name_of_character(decision, loan.character);
  require(loan.character != lender.id, Code::illegal_move, "Only another caster can lend ", asker,
          " a card.");
  if (loan.lent)
    refuse(Code::wrong_stage, name_of_character(decision, loan.lent->by), " has lent one already.");
  require(corner_of(command.card) == loan.corner, Code::illegal_move, asker, " asks for ",
          a_card_for(loan.corner), ", and ", command.card, " is not one.");
  require_held(hand_of(decision, lender), {command.card}, text(lender.name(), "'s hand"));

  decision.record(CardsMoved{{command.card}, Place::hand(lender.id), Place::lent(lender.id)});
  loan.lent = LentCard{lender.id, command.card};
  decision.record(LoanPut{loan});
  decision.announce(everyone(), text(lender.name(), " lends ", command.card, " to ", asker, "."),
                    CardLent{loan.id, lender.id, command.card});
}

void decide(Decision& decision, const WithdrawFromLoan& command) {
  const Character& character = decision.own_character(command.character);
  const Loan loan = open_loan(decision, command.loan);
  if (loan.character == character.id) return end_loan(decision, loan);
  require(loan.lent && loan.lent->by == character.id, Code::illegal_move, character.name(),
          " has neither asked for that card nor lent it.");
  take_card_back(decision, loan);
}

void borrow(Decision& decision, const CharacterId& lender, Cast& cast) {
  require(cast.source == Source::hand, Code::illegal_move, "One asterism never mixes a satchel and a hand.");
  if (uses_real_cards(decision)) return take_their_word(decision, decision.character(lender), cast);
  const std::string name = decision.character(lender).name();
  const Loan* loan = loan_asked_by(decision.get<Loans>(), cast.character);
  if (loan == nullptr || !loan->lent || loan->lent->by != lender)
    refuse(Code::wrong_stage, name, " has lent no card to this cast.");

  const Card card = loan->lent->card;
  require(cast.laying.card_in(loan->corner) == card && cast.laying.asterism()[loan->corner] == card,
          Code::illegal_move, name, " lent ", card, ", which is laid as itself, in its own corner.");
  require(cast.target.value_or(loan->aim.words) == loan->aim.words, Code::illegal_move, name,
          " lent the card for a spell at ", loan->aim.words, ". To aim elsewhere, ask again.");
  cast.lender = lender;
  cast.lent = loan->corner;
  cast.target = loan->aim.words;
  cast.targets = loan->aim.fighters;
  decision.record(LoanErased{loan->id});
}

void settle_loan(Decision& decision, const Cast& cast, bool burns) {
  const LentCard lent{cast.lender.value(), cast.laying.card_in(cast.lent.value())};
  if (!burns) return hand_back(decision, lent);
  const DeckId deck = decision.get<Tableau>().hands.at(lent.by).deck;
  decision.record(CardsMoved{{lent.card}, Place::lent(lent.by), Place::discard(deck)});
}

Audience confidants_of(const Decision& decision, const Cast& cast) {
  Audience confidants = decision.keepers_of(decision.character(cast.character));
  if (!cast.lender || !decision.is_in_play(*cast.lender)) return confidants;
  return confidants + decision.keepers_of(decision.roster().character(*cast.lender));
}

void stop_asking(Decision& decision, const CharacterId& character) {
  if (const Loan* loan = loan_asked_by(decision.get<Loans>(), character)) end_loan(decision, Loan(*loan));
}

void leave_loans(Decision& decision, const CharacterId& character) {
  stop_asking(decision, character);
  for (const Loan& loan : Loans(decision.get<Loans>())) {
    if (loan.lent && loan.lent->by == character) take_card_back(decision, loan);
  }
}

void end_all_loans(Decision& decision) {
  for (const Loan& loan : Loans(decision.get<Loans>())) end_loan(decision, loan);
}

}  // namespace asterism
