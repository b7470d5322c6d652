#include "games/magic/game.hpp"

#include "games/magic/artifacts/goods.hpp"
#include "games/magic/hands/dealing.hpp"
#include "games/magic/lore/starting.hpp"
#include "games/magic/spell_list/rulings.hpp"

namespace asterism {

void MagicGame::on_founding(Decision& decision) {
  decision.record(DecksLaid{decision.get<MagicSettings>().spell_decks});
  make_spell_list(decision);
}

void MagicGame::on_settings_change(Decision& decision) {
  const auto& before = decision.before().get<MagicSettings>();
  const auto& after = decision.get<MagicSettings>();
  const bool decks_change = after.spell_decks != before.spell_decks;
  require(decision.get<Casts>().empty() || (!decks_change && after.magic == before.magic), Code::wrong_stage,
          "A cast is pending. Finish or void it before changing the decks or the kind of magic.");
  if (decks_change) decision.record(DecksLaid{after.spell_decks});
  if (decks_change || after.has_hands() != before.has_hands()) {
    for (const Character& character : decision.characters()) equip_caster(decision, character);
  }
}

void MagicGame::on_arrival(Decision& decision, const Character& character) {
  equip_caster(decision, character);
}

void MagicGame::on_sheet_change(Decision& decision, const Character& before, const Character& after) {
  if ((hand_max(before.sheet) > 0) == (hand_max(after.sheet) > 0)) return;
  require_no_cast(decision, after);
  remove_hand(decision, after);
  equip_caster(decision, after);
}

void MagicGame::on_leaving(Decision& decision, const Character& character) {
  require_no_cast(decision, character);
  drop_trades_of(decision, character.id);
  remove_hand(decision, character);
}

void MagicGame::follow_undo(const StateReader& restored, MagicSettings& settings) {
  settings.spell_decks = restored.get<Tableau>().layout;
}

}  // namespace asterism
