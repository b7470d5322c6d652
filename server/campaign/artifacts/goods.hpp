// Putting cards and gold into a character's satchel and purse, and taking them out.
#pragma once

#include "campaign/turn.hpp"

namespace asterism {

void require_artifacts(const Turn& turn);

/// Refuses if the character lacks any of it.
void take_goods(Turn& turn, const Character& character, const Goods& goods);
/// Refuses if it does not fit.
void give_goods(Turn& turn, const Character& character, const Goods& goods);

/// Any of the 78, each as likely as the next: artifacts come from no pile.
Cards random_cards(Turn& turn, int count);

void drop_trades_of(Turn& turn, const CharacterId& character);

/// "the Moon and 20 gold", or "nothing".
void append_to(std::string& out, const Goods& goods);

}  // namespace asterism
