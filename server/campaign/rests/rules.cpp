#include <algorithm>

#include "base/limits.hpp"
#include "campaign/hands/dealing.hpp"
#include "campaign/rests/commands.hpp"

namespace asterism {
namespace {

std::string hit_dice(int count) {
  return counted(count, "hit die", "hit dice");
}

void rest_long(Turn& turn, const Character& character) {
  const int level = character.sheet.level;
  turn.change_standing(character.id, [&](Standing& standing) {
    const int regained = std::max(level / 2, 1);
    standing.hit_dice_spent = std::max(level - hit_dice_left(character.sheet, standing) - regained, 0);
    standing.free_refill = is_caster(turn, character);
  });
}

void use_free_refill(Turn& turn, const Character& character) {
  if (!turn.play().standing(character.id).free_refill) {
    const std::optional<RestKind> rest = turn.play().rest;
    require(rest.has_value(), Code::wrong_stage, "Hands are refilled at a rest, which the DM begins.");
    require(rest == RestKind::long_, Code::illegal_move,
            "In a short rest, a refill costs at least one hit die.");
    refuse(Code::illegal_move, character.name(), " has no refill left in this long rest.");
  }
  turn.change_standing(character.id, [](Standing& standing) { standing.free_refill = false; });
}

void spend_hit_dice(Turn& turn, const Character& character, int count) {
  require(turn.play().rest.has_value(), Code::wrong_stage,
          "Hit dice are spent in a short rest, which the DM begins.");
  require(turn.play().rest == RestKind::short_, Code::illegal_move,
          "A long rest's refill is free: spend no hit dice.");
  const int left = hit_dice_left(character.sheet, turn.play().standing(character.id));
  require(count <= left, Code::illegal_move, character.name(), " has ", hit_dice(left), " left.");
  turn.change_standing(character.id, [&](Standing& standing) { standing.hit_dice_spent += count; });
}

void announce_refill(Turn& turn, const Character& character, const Refill& refill, const Deal& deal) {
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
  turn.announce(
      {{turn.keepers_of(character), sentence, faces}, {turn.onlookers_of(character), sentence, counts}});
}

}  // namespace

void decide(Turn& turn, const BeginRest& command) {
  require(!turn.play().rest, Code::wrong_stage, "The party is resting already. End that rest first.");
  for (const Character& character : turn.characters()) require_no_cast(turn, character);

  turn.record(RestPut{command.kind});
  turn.announce(everyone(), text("The party takes a ", name_of(command.kind), " rest."),
                RestBegan{command.kind});
  if (command.kind == RestKind::long_) {
    for (const auto& [deck, piles] : turn.state().play.tableau.decks) shuffle_in_discards(turn, deck);
  }
  for (const Character& character : turn.characters()) {
    if (command.kind == RestKind::long_) {
      rest_long(turn, character);
    } else if (turn.play().standing(character.id).free_refill) {
      turn.change_standing(character.id, [](Standing& standing) { standing.free_refill = false; });
    }
  }
}

void decide(Turn& turn, const EndRest& /*command*/) {
  require(turn.play().rest.has_value(), Code::wrong_stage, "The party is not resting.");
  turn.record(RestPut{});
  turn.announce(everyone(), "The rest is over.", RestEnded{});
}

void decide(Turn& turn, const Refill& command) {
  const Character& character = turn.own_character(command.character);
  const bool draws = is_caster(turn, character);
  checked_number(command.hit_dice, "The number of hit dice", 0, limits::level);
  require(draws || (command.hit_dice > 0 && command.discard.empty()), Code::illegal_move, character.name(),
          " holds no hand to refill.");
  require_no_cast(turn, character);

  command.hit_dice == 0 ? use_free_refill(turn, character)
                        : spend_hit_dice(turn, character, command.hit_dice);
  discard(turn, character, command.discard);
  const Deal deal = draws ? draw_up_to_maximum(turn, character) : Deal{};
  announce_refill(turn, character, command, deal);
  announce_deck_troubles(turn, character, deal);
}

void decide(Turn& turn, const SetHitDice& command) {
  const Character& character = turn.character(command.character);
  const int left =
      checked_number(command.hit_dice, text(character.name(), "'s hit dice"), 0, character.sheet.level);
  turn.change_standing(character.id,
                       [&](Standing& standing) { standing.hit_dice_spent = character.sheet.level - left; });
  turn.announce(turn.onlookers_of(character),
                text("The DM sets ", character.name(), " at ", hit_dice(left), "."),
                HitDiceSet{character.id, left});
}

}  // namespace asterism
