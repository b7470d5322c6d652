#include "games/magic/game.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "games/magic/artifacts/goods.hpp"
#include "games/magic/hands/dealing.hpp"
#include "games/magic/lending/loans.hpp"
#include "games/magic/lore/starting.hpp"
#include "games/magic/party_cap/following.hpp"
#include "games/magic/resolving/release.hpp"
#include "games/magic/spell_list/rulings.hpp"
#include "table/core/allegiance.hpp"

namespace asterism {
namespace {

bool is_first_of_its_seat(const Decision& decision, const Character& character) {
  const std::vector<Character>& earlier = decision.before().roster().characters;
  return std::none_of(earlier.begin(), earlier.end(), [&](const Character& other) {
    return other.seat == character.seat || other.made_for() == character.seat;
  });
}

void await_the_dm(Decision& decision, const Character& character) {
  place_hand(decision, character);
  if (is_caster(decision, character)) set_awaits_deal(decision, character, true);
}

/// A cast's checks and a rest's refills go by the sheet as it was when they began.
void require_free_to_change(const Decision& decision, const Character& before, const CharacterSheet& after) {
  const CharacterSheet& sheet = before.sheet;
  const auto is_kept = [&](const auto& score) { return score_of(sheet, score.first) == score.second; };
  if (after.class_ == sheet.class_ && after.level == sheet.level &&
      std::all_of(after.abilities.begin(), after.abilities.end(), is_kept))
    return;
  const bool casting = pending_cast_of(decision.get<Casts>(), before.id) != nullptr;
  require(!casting && !decision.get<Rest>(), Code::wrong_stage, before.name(),
          "'s class, level and scores stay as they are until the ", casting ? "cast" : "rest",
          " is over. Save again then, or ask the DM.");
}

void on_players_edit(Decision& decision, const Character& before, const Character& after) {
  require_free_to_change(decision, before, after.sheet);
  if (is_caster(decision, before) || !is_caster(decision, after)) return;
  // One who has cast before goes on with the cards that were kept.
  if (place_hand(decision, after) || !decision.get<Knowledge>().schooled.contains(after.id))
    await_the_dm(decision, after);
}

void on_dms_edit(Decision& decision, const Character& before, const Character& after) {
  if (after.sheet.level < before.sheet.level) {
    decision.change_standing<Stamina>(after.id, [&](Stamina& stamina) {
      stamina.hit_dice_spent = std::min(stamina.hit_dice_spent, after.sheet.level);
    });
  }
  const bool changes_sides = is_enemy(decision.before(), after.id) != is_enemy(decision, after.id);
  if (changes_sides)
    decision.change_standing<Stamina>(after.id, [](Stamina& stamina) { stamina.free_refill = false; });
  const bool changes_decks = changes_sides && !decision.is_hidden(after.id);
  if (changes_decks || (hand_max(before.sheet) > 0) != (hand_max(after.sheet) > 0)) {
    require_no_cast(decision, after);
    leave_loans(decision, after.id);
    remove_hand(decision, after);
  }
  equip_caster(decision, after);
}

}  // namespace

void MagicGame::on_founding(Decision& decision) {
  decision.record(DecksLaid{decision.get<MagicSettings>().spell_decks});
  make_spell_list(decision);
}

void MagicGame::on_settings_change(Decision& decision) {
  const auto& before = decision.before().get<MagicSettings>();
  const auto& after = decision.get<MagicSettings>();
  const bool decks_change = after.spell_decks != before.spell_decks ||
                            uses_real_cards(decision) != uses_real_cards(decision.before());
  require(decision.get<Casts>().empty() || (!decks_change && after.magic == before.magic), Code::wrong_stage,
          "A cast is pending. Finish or void it before changing the decks or the kind of magic.");
  if (decks_change || after.lending == Switch::off || !after.has_hands()) end_all_loans(decision);
  if (decks_change) decision.record(DecksLaid{after.spell_decks});
  if (decks_change || after.has_hands() != before.has_hands()) {
    for (const Character& character : decision.characters()) equip_caster(decision, character);
  }
}

void MagicGame::on_arrival(Decision& decision, const Character& character) {
  if (!decision.is_dm() && !is_first_of_its_seat(decision, character))
    return await_the_dm(decision, character);
  equip_caster(decision, character);
}

void MagicGame::on_sheet_change(Decision& decision, const Character& before, const Character& after) {
  decision.is_dm() ? on_dms_edit(decision, before, after) : on_players_edit(decision, before, after);
}

void MagicGame::on_retiring(Decision& decision, const Character& character) {
  leave_loans(decision, character.id);
  discard(decision, character, hand_of(decision, character));
}

void MagicGame::on_leaving(Decision& decision, const Character& character) {
  require_no_cast(decision, character);
  forget_spells_of(decision, character.id);
  drop_trades_of(decision, character.id);
  leave_loans(decision, character.id);
  remove_hand(decision, character);
}

void MagicGame::on_abandoned(Decision& decision, const Character& character) {
  const Cast* cast = pending_cast_of(decision.before().get<Casts>(), character.id);
  const Hand* hand = find_in(decision.before().get<Tableau>().hands, character.id);
  const bool holds_cards =
      hand != nullptr && !(hand->cards.empty() && hand->laid.empty() && hand->lent.empty());
  if (holds_cards) {
    decision.announce(
        everyone(), text(character.name(), "'s cards go back into the pile."),
        CardMoved{std::nullopt, text("hand:", character.id.value), text("pile:", hand->deck.value)});
  }
  if (cast != nullptr) decide(decision, VoidCast{cast->id});
  leave_loans(decision, character.id);
  if (!holds_cards) return;
  return_cards(decision, character);
  set_awaits_deal(decision, character, true);
}

void MagicGame::after_command(Decision& decision) {
  follow_the_party(decision);
}

void MagicGame::follow_undo(const StateReader& restored, MagicSettings& settings) {
  settings.spell_decks = restored.get<Tableau>().layout;
}

}  // namespace asterism
