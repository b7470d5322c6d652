// What other rules ask of lending.
#pragma once

#include "games/magic/core/cast.hpp"
#include "table/core/audience.hpp"
#include "table/core/game.hpp"

namespace asterism {

/// Gives a cast that is being laid the card that was lent to its caster, and the target that the lender saw.
void borrow(Decision& decision, const CharacterId& lender, Cast& cast);
/// The lent card of a cast that has ended goes to its owner's discards or hand.
void settle_loan(Decision& decision, const Cast& cast, bool burns);
/// Who is told a cast's spell at the reveal: those who keep its caster or its lender.
Audience confidants_of(const Decision& decision, const Cast& cast);

// These end loans that are not yet part of a cast, return their cards, and announce it.

void stop_asking(Decision& decision, const CharacterId& character);
/// As an asker and as a lender.
void leave_loans(Decision& decision, const CharacterId& character);
void end_all_loans(Decision& decision);

}  // namespace asterism
