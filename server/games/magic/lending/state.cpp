#include "games/magic/lending/state.hpp"

#include <algorithm>
#include <utility>

#include "base/containers.hpp"
#include "base/invariant.hpp"

namespace asterism {

void LoanPut::apply_to(Loans& loans) const {
  put_by_id(loans, loan);
}

void LoanErased::apply_to(Loans& loans) const {
  erase_by_id(loans, loan);
}

const Loan* loan_asked_by(const Loans& loans, const CharacterId& character) {
  return find_where(loans, [&](const Loan& loan) { return loan.character == character; });
}

void check_loans(const Loans& loans, const Casts& casts, const Tableau& tableau,
                 StandingsOf<Visibility> in_play) {
  std::vector<std::pair<CharacterId, Card>> unclaimed;
  for (const auto& [holder, hand] : tableau.hands) {
    for (const Card card : hand.lent) unclaimed.emplace_back(holder, card);
  }
  for (const Loan& loan : loans) {
    const Visibility* asker = in_play.find(loan.character);
    ensure(asker != nullptr && !asker->hidden && loan_asked_by(loans, loan.character) == &loan,
           "A card is asked for by nobody.");
    ensure(!loan.lent || erase_one(unclaimed, std::pair(loan.lent->by, loan.lent->card)),
           "A loan has no card.");
  }
  for (const Cast& cast : casts) {
    ensure(!cast.lent || (cast.lender &&
                          erase_one(unclaimed, std::pair(*cast.lender, cast.laying.card_in(*cast.lent)))),
           "A cast's lent card is not its lender's.");
  }
  ensure(unclaimed.empty(), "A card is lent to nobody.");
}

}  // namespace asterism
