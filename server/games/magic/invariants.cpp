#include "games/magic/invariants.hpp"

#include "base/invariant.hpp"
#include "base/limits.hpp"

namespace asterism {

void check_hands(const Tableau& tableau, const Casts& casts, StandingsOf<Visibility> in_play) {
  for (const auto& [id, hand] : tableau.hands) {
    const Visibility* holder = in_play.find(id);
    ensure(holder != nullptr, "A hand belongs to nobody.");
    ensure(!holder->hidden || hand.deck == own_deck(id), "A hidden NPC draws from the party's deck.");
    const Cast* cast = pending_cast_of(casts, id);
    const bool casts_from_hand = cast != nullptr && cast->source == Source::hand;
    ensure(hand.laid == (casts_from_hand ? cast->own_cards() : Cards{}), "Laid cards belong to no cast.");
  }
}

void check_enemies_decks(const Tableau& tableau, StandingsOf<Allegiance> sides) {
  for (const auto& [id, hand] : tableau.hands) {
    const Allegiance* side = sides.find(id);
    ensure(side == nullptr || !side->enemy || hand.deck == own_deck(id),
           "An enemy draws from the party's deck.");
  }
}

void check_casts(const Casts& casts, const Tableau& tableau, const TableSettings& table,
                 StandingsOf<Visibility> in_play) {
  ensure(ids_are_unique(casts), "An id is used twice.");
  for (const Cast& cast : casts) {
    ensure(in_play.find(cast.character) != nullptr && pending_cast_of(casts, cast.character) == &cast,
           "A cast has no caster.");
    const bool has_hand = table.cards == CardSource::real || tableau.hands.contains(cast.character);
    ensure(cast.source == Source::satchel || (has_hand && cast.target), "A cast has no hand or no target.");
    ensure(cast.laying.asterism().is_well_formed(), "A cast has cards in the wrong corners.");
    ensure(cast.spell.has_value() == (cast.stage != Stage::laid), "A cast's spell does not fit its stage.");
    ensure(within(cast.bonus, -limits::modifier, limits::modifier), "A cast has an impossible bonus.");
  }
}

void check_deck_layout(const Tableau& tableau, const MagicSettings& settings, const TableSettings& table) {
  ensure(tableau.layout == settings.spell_decks, "The decks are not those of the settings.");
  ensure(table.cards == CardSource::dealt || tableau.hands.empty(),
         "A hand is dealt at a table of real cards.");
}

}  // namespace asterism
