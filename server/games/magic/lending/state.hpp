// A caster's call for a card, from the asking until the asterism is laid. The cast then takes it over.
#pragma once

#include <optional>
#include <vector>

#include "games/magic/core/cast.hpp"
#include "games/magic/hands/tableau.hpp"

namespace asterism {

using LoanId = Id<struct LoanTag>;

/// The card lies in its owner's `Hand::lent`, and so never leaves its own deck.
struct LentCard {
  CharacterId by;
  Card card;
  ASTERISM_SHOWN(by, card)
};

struct Loan {
  LoanId id;
  CharacterId character;  ///< who asks
  Corner corner = Corner::fulcrum;
  Targets aim;
  std::optional<LentCard> lent;
  ASTERISM_STORED(id, character, corner, aim, lent)
};

using Loans = std::vector<Loan>;

struct LoanPut {
  static constexpr std::string_view type = "loan.put";
  Loan loan;
  ASTERISM_STORED(loan)

  void apply_to(Loans& loans) const;
};

struct LoanErased {
  static constexpr std::string_view type = "loan.erased";
  LoanId loan;
  ASTERISM_STORED(loan)

  void apply_to(Loans& loans) const;
};

using LoanEvents = TypeList<LoanPut, LoanErased>;

/// Null if the character has asked for nothing.
const Loan* loan_asked_by(const Loans& loans, const CharacterId& character);

void check_loans(const Loans& loans, const Casts& casts, const Tableau& tableau,
                 StandingsOf<Visibility> in_play);

}  // namespace asterism
