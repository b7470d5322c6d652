// Putting cards and gold into a character's satchel and purse, and taking them out.
#pragma once

#include "games/magic/artifacts/state.hpp"
#include "games/magic/core/settings.hpp"
#include "table/core/decision.hpp"

namespace asterism {

void require_artifacts(const Decision& decision);

/// Refuses if the character lacks any of it.
void take_goods(Decision& decision, const Character& character, const Goods& goods);
/// Refuses if it does not fit.
void give_goods(Decision& decision, const Character& character, const Goods& goods);

/// Any of the 78, each as likely as the next: artifacts come from no pile.
Cards random_cards(Decision& decision, int count);

void drop_trades_of(Decision& decision, const CharacterId& character);
/// Calls off the character's offers of cards that it no longer has, after the news of where they went. An
/// offer of gold stands, or the other side would learn what is in a purse.
void withdraw_offers_of_lost_cards(Decision& decision, const CharacterId& character);

/// "the Moon and 20 gold", or "nothing".
void append_to(std::string& out, const Goods& goods);

}  // namespace asterism
