#include <algorithm>

#include "base/limits.hpp"
#include "games/fight/core/limits.hpp"
#include "games/fight/fighting.hpp"
#include "games/magic/hands/dealing.hpp"
#include "games/magic/lending/loans.hpp"
#include "games/magic/lore/starting.hpp"
#include "games/magic/resolving/release.hpp"
#include "games/magic/rests/commands.hpp"
#include "table/core/allegiance.hpp"

namespace asterism {
namespace {

constexpr int hours_in_long_rest = 8;

std::string hit_dice(int count) {
  return counted(count, "hit die", "hit dice");
}

std::vector<Character> those_who_rest(const Decision& decision) {
  std::vector<Character> party = decision.characters();
  std::erase_if(party, [&](const Character& character) { return is_enemy(decision, character.id); });
  return party;
}

void rest_long(Decision& decision, const Character& character) {
  const int level = character.sheet.level;
  decision.change_standing<Stamina>(character.id, [&](Stamina& standing) {
    const int regained = std::max(level / 2, 1);
    // From all that were spent, or a level lowered for the night would forgive the rest.
    standing.hit_dice_spent = std::max(standing.hit_dice_spent - regained, 0);
    standing.free_refill = is_caster(decision, character);
    standing.refill_costs_dice.reset();
  });
  heal(decision, fighter_id(character.id), limits::hit_points);
}

/// A caster who misses the rest keeps its refill.
void rest_short(Decision& decision, const Character& character) {
  const Stamina stamina = decision.standing<Stamina>(character.id);
  if (is_caster(decision, character) && hit_dice_left(character.sheet, stamina) > 0) {
    if (!stamina.keeps_refill_of(RestKind::short_))
      decision.put_standing(character.id, Stamina{stamina.hit_dice_spent, true, true});
  } else if (stamina.free_refill) {
    decision.put_standing(character.id, Stamina{stamina.hit_dice_spent});
  }
}

void use_free_refill(Decision& decision, const Character& character) {
  const auto& stamina = decision.standing<Stamina>(character.id);
  if (!stamina.keeps_refill_of(RestKind::long_)) {
    const std::optional<RestKind> rest = stamina.free_refill ? Rest(RestKind::short_) : decision.get<Rest>();
    require(rest.has_value(), Code::wrong_stage, "Hands are refilled at a rest, which the DM begins.");
    require(rest == RestKind::long_, Code::illegal_move,
            "In a short rest, a refill costs at least one hit die.");
    refuse(Code::illegal_move, character.name(), " has no refill left in this long rest.");
  }
  decision.change_standing<Stamina>(character.id, [](Stamina& standing) { standing.free_refill = false; });
}

void spend_hit_dice(Decision& decision, const Character& character, int count) {
  require(decision.get<Rest>() || decision.standing<Stamina>(character.id).keeps_refill_of(RestKind::short_),
          Code::wrong_stage, "Hit dice are spent in a short rest, which the DM begins.");
  require(decision.get<Rest>() != RestKind::long_, Code::illegal_move,
          "A long rest's refill is free: spend no hit dice.");
  const int left = hit_dice_left(character.sheet, decision.standing<Stamina>(character.id));
  require(count <= left, Code::illegal_move, character.name(), " has ", hit_dice(left), " left.");
  decision.change_standing<Stamina>(character.id,
                                    [&](Stamina& standing) { standing = {standing.hit_dice_spent + count}; });
}

void announce_real_refill(Decision& decision, const Character& character, const Refill& refill) {
  require(refill.discard.empty(), Code::bad_request, "This table uses real cards, so name no discards.");
  const std::string price = refill.hit_dice > 0 ? text(" spends ", hit_dice(refill.hit_dice), ", and") : "";
  decision.announce(
      decision.onlookers_of(character),
      text(character.name(), price, " may discard any cards and draw up to ", hand_max(character.sheet), "."),
      Refilled{character.id, refill.hit_dice});
}

void announce_refill(Decision& decision, const Character& character, const Refill& refill, const Deal& deal) {
  const Refilled counts{character.id, refill.hit_dice, static_cast<int>(refill.discard.size()),
                        static_cast<int>(deal.drawn.size())};
  std::vector<std::string> deeds;
  if (counts.hit_dice > 0) deeds.push_back(text("spends ", hit_dice(counts.hit_dice)));
  if (counts.discard_count > 0)
    deeds.push_back(text("discards ", counted(counts.discard_count, "card", "cards")));
  if (counts.draw_count > 0) deeds.push_back(text("draws ", counted(counts.draw_count, "card", "cards")));
  const std::string sentence =
      text(character.name(), " ", deeds.empty() ? "keeps the same hand" : listed(deeds), ".");

  Refilled faces = counts;
  faces.discarded = refill.discard;
  faces.drawn = deal.drawn;
  decision.announce({{decision.keepers_of(character), sentence, faces},
                     {decision.onlookers_of(character), sentence, counts}});
}

}  // namespace

void decide(Decision& decision, const BeginRest& command) {
  require(!decision.get<Rest>(), Code::wrong_stage, "The party is resting already. End that rest first.");
  for (const Character& character : those_who_rest(decision)) require_no_cast(decision, character);

  decision.record(RestPut{command.kind});
  decision.announce(everyone(), text("The party takes a ", name_of(command.kind), " rest."),
                    RestBegan{command.kind});
  pass_time(decision, (command.kind == RestKind::long_ ? hours_in_long_rest : 1) * rounds_in_hour);
  forget_results(decision);
  end_all_loans(decision);
  if (command.kind == RestKind::long_) {
    for (const auto& [deck, piles] : decision.before().get<Tableau>().decks) {
      if (deck == central_deck() || !is_enemy(decision, {deck.value})) shuffle_in_discards(decision, deck);
    }
  }
  for (const Character& character : those_who_rest(decision)) {
    if (command.kind == RestKind::long_) {
      rest_long(decision, character);
    } else {
      rest_short(decision, character);
    }
  }
}

void decide(Decision& decision, const EndRest& /*command*/) {
  require(decision.get<Rest>().has_value(), Code::wrong_stage, "The party is not resting.");
  decision.record(RestPut{});
  decision.announce(everyone(), "The rest is over.", RestEnded{});
}

void decide(Decision& decision, const Refill& command) {
  const Character& character = decision.own_character(command.character);
  require(!is_enemy(decision, character.id), Code::illegal_move, character.name(),
          " is an enemy, and has no part in the party's rests. Deal them a new hand instead.");
  const bool draws = is_caster(decision, character);
  checked_number(command.hit_dice, "The number of hit dice", 0, limits::level);
  require(draws || (command.hit_dice > 0 && command.discard.empty()), Code::illegal_move, character.name(),
          " holds no hand to refill.");
  require(!draws || !awaits_deal(decision, character), Code::wrong_stage, "The DM has yet to deal ",
          character.name(), " in.");
  require_no_cast(decision, character);

  command.hit_dice == 0 ? use_free_refill(decision, character)
                        : spend_hit_dice(decision, character, command.hit_dice);
  if (draws && uses_real_cards(decision)) return announce_real_refill(decision, character, command);
  discard(decision, character, command.discard);
  const Deal deal = draws ? draw_up_to_maximum(decision, character) : Deal{};
  announce_refill(decision, character, command, deal);
  announce_deck_troubles(decision, character, deal);
}

void decide(Decision& decision, const SetHitDice& command) {
  const Character& character = decision.character(command.character);
  const int left =
      checked_number(command.hit_dice, text(character.name(), "'s hit dice"), 0, character.sheet.level);
  decision.change_standing<Stamina>(
      character.id, [&](Stamina& standing) { standing.hit_dice_spent = character.sheet.level - left; });
  decision.announce(decision.onlookers_of(character),
                    text("The DM sets ", character.name(), " at ", hit_dice(left), "."),
                    HitDiceSet{character.id, left});
}

void decide(Decision& decision, const DealHand& command) {
  const Character& character = decision.character(command.character);
  // With real cards there is still a new caster's lore to give.
  if (!awaits_deal(decision, character)) require_hands(decision);
  require(is_caster(decision, character), Code::illegal_move, character.name(),
          " holds no hand. Give them a hand size first.");
  require_no_cast(decision, character);
  return_cards(decision, character);
  deal_in(decision, character);
}

void decide(Decision& decision, const BeginAdventure& command) {
  if (command.hands == OldHands::keep)
    return decision.announce(everyone(), "A new adventure begins.", AdventureBegan{});
  require_hands(decision);
  require(decision.get<Casts>().empty(), Code::wrong_stage,
          "A cast is pending. Finish or void it before dealing afresh.");
  decision.announce(everyone(), "A new adventure begins, with fresh hands.", AdventureBegan{});
  end_all_loans(decision);
  decision.record(DecksLaid{decision.get<MagicSettings>().spell_decks});
  for (const Character& character : decision.characters()) equip_caster(decision, character);
}

}  // namespace asterism
