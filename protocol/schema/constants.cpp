// Prints protocol/constants.json: what the client must know before it has asked the server anything.
#include <iostream>
#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "cards/aliases.hpp"
#include "cards/test_card.hpp"
#include "games/fight/core/limits.hpp"
#include "games/magic/core/caster.hpp"
#include "games/magic/knowledge/limits.hpp"
#include "games/magic/prep/state.hpp"
#include "games/magic/spells/asterism.hpp"
#include "games/magic/spells/limits.hpp"
#include "games/magic/spells/spell.hpp"
#include "protocol/limits.hpp"
#include "spreadsheets/cells/worksheet.hpp"
#include "table/evenings/limits.hpp"

namespace asterism {
namespace {

using Json = nlohmann::ordered_json;

Json cards() {
  return {{"deck", names_of(std::type_identity<Card>{})},
          {"major_count", major_count},
          {"focus_count", focus_count},
          {"major_aliases", major_aliases},
          {"suit_aliases", suit_aliases},
          {"rank_aliases", rank_aliases},
          {"linking_words", linking_words},
          {"prince_aliases", prince_aliases}};
}

Json limits_on_input() {
  return {{"name", limits::name},
          {"target", limits::target},
          {"chat_line", limits::chat_line},
          {"note", limits::note},
          {"silence_between_evenings", limits::silence_between_evenings},
          {"level", limits::level},
          {"score", limits::score},
          {"modifier", limits::modifier},
          {"hand", limits::hand},
          {"gold", limits::gold},
          {"fewest_deck_cards", limits::fewest_deck_cards},
          {"deck_cards", limits::deck_cards},
          {"deck_suits", limits::deck_suits},
          {"card_value", limits::card_value},
          {"triggers", limits::triggers},
          {"foes", limits::foes},
          {"ac", limits::ac},
          {"hit_points", limits::hit_points},
          {"fight_bonus", limits::fight_bonus},
          {"initiative", limits::initiative},
          {"attacks", limits::attacks},
          {"clues", limits::clues},
          {"clue", limits::clue},
          {"lore_passage", limits::lore_passage},
          {"wares", limits::wares},
          {"signatures", limits::signatures},
          {"spell_fact", limits::spell_fact},
          {"spell_dc", limits::spell_dc},
          {"spell_strikes", limits::spell_strikes},
          {"spell_targets", limits::spell_targets},
          {"spell_text", limits::spell_text},
          {"message", limits::message},
          {"page", limits::page},
          {"spell_level", highest_spell_level},
          {"spreadsheet_cells", spreadsheets::max_cells}};
}

}  // namespace
}  // namespace asterism

int main() {
  const asterism::Json constants{{"cards", asterism::cards()},
                                 {"limits", asterism::limits_on_input()},
                                 {"extra_arcana_levels", asterism::extra_arcana_levels}};
  std::cout << constants.dump(2) << '\n';
}
