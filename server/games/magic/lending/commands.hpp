// A house rule: one caster lends a card to another's asterism. The whole table is asked, whoever holds what,
// and declining is no command at all, so neither says anything of a hand.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/magic/lending/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

/// Once a card is lent, `cast.begin` with its `lender` lays the other two, at this target.
struct AskForCard {
  static constexpr std::string_view type = "loan.ask";
  static constexpr Who who = Who::player;
  CharacterId character;
  Corner corner = Corner::fulcrum;
  std::optional<std::string> target;
  std::optional<std::vector<FighterId>> targets;
  ASTERISM_SHOWN(character, corner, target, targets)
};

/// The first to answer is the lender.
struct LendCard {
  static constexpr std::string_view type = "loan.lend";
  static constexpr Who who = Who::player;
  CharacterId character;
  LoanId loan;
  Card card;
  ASTERISM_SHOWN(character, loan, card)
};

/// The asker stops asking, or the lender takes the card back.
struct WithdrawFromLoan {
  static constexpr std::string_view type = "loan.withdraw";
  static constexpr Who who = Who::player;
  CharacterId character;
  LoanId loan;
  ASTERISM_SHOWN(character, loan)
};

using LendingCommands = TypeList<AskForCard, LendCard, WithdrawFromLoan>;

void decide(Decision& decision, const AskForCard& command);
void decide(Decision& decision, const LendCard& command);
void decide(Decision& decision, const WithdrawFromLoan& command);

struct CardAskedFor {
  static constexpr std::string_view type = "loan.asked";
  static constexpr Topic topic = Topic::magic;
  LoanId loan;
  CharacterId character;
  Corner corner = Corner::fulcrum;
  ASTERISM_SHOWN(loan, character, corner)
};

struct CardLent {
  static constexpr std::string_view type = "loan.lent";
  static constexpr Topic topic = Topic::magic;
  LoanId loan;
  CharacterId character;
  Card card;
  ASTERISM_SHOWN(loan, character, card)
};

struct LoanWithdrawn {
  static constexpr std::string_view type = "loan.withdrawn";
  static constexpr Topic topic = Topic::magic;
  LoanId loan;
  CharacterId character;  ///< the asker or the lender
  ASTERISM_SHOWN(loan, character)
};

using LendingNews = TypeList<CardAskedFor, CardLent, LoanWithdrawn>;

}  // namespace asterism
