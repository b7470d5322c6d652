// What must hold between hands, casts and settings.
#pragma once

#include "games/magic/core/cast.hpp"
#include "games/magic/hands/tableau.hpp"
#include "table/core/allegiance.hpp"

namespace asterism {

void check_hands(const Tableau& tableau, const Casts& casts, StandingsOf<Visibility> in_play);
void check_enemies_decks(const Tableau& tableau, StandingsOf<Allegiance> sides);
void check_casts(const Casts& casts, const Tableau& tableau, const TableSettings& table,
                 StandingsOf<Visibility> in_play);
void check_deck_layout(const Tableau& tableau, const MagicSettings& settings, const TableSettings& table);

}  // namespace asterism
