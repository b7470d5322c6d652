#include "games/magic/lending/view.hpp"

#include "table/core/viewer.hpp"

namespace asterism {

std::vector<LoanView> loans_view(const Viewer& viewer) {
  const auto& loans = viewer.state().get<Loans>();
  std::vector<LoanView> views;
  views.reserve(loans.size());
  for (const Loan& loan : loans)
    views.push_back({loan.id, loan.character, loan.corner, loan.aim.words, loan.lent});
  return views;
}

}  // namespace asterism
