// Satchels and purses, and the DM's hand in them.
#include "games/magic/artifacts/goods.hpp"

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "games/magic/artifacts/commands.hpp"
#include "games/magic/hands/dealing.hpp"

namespace asterism {
namespace {

void announce_satchel(Decision& decision, const Character& character, const Cards& cards, bool gained) {
  const int count = static_cast<int>(cards.size());
  const auto sentence = [&](const std::string& what) {
    return gained ? text(character.name(), " finds ", what, ".")
                  : text("The DM takes ", what, " from ", character.name(), "'s satchel.");
  };
  const int change = gained ? count : -count;
  decision.announce(
      {{decision.keepers_of(character), sentence(text(cards)), SatchelChanged{character.id, change, cards}},
       {decision.onlookers_of(character), sentence(counted(count, "enchanted card", "enchanted cards")),
        SatchelChanged{character.id, change}}});
}

}  // namespace

void require_artifacts(const Decision& decision) {
  require(decision.get<MagicSettings>().has_artifacts(), Code::illegal_move,
          "This campaign is played without artifacts.");
}

void take_goods(Decision& decision, const Character& character, const Goods& goods) {
  decision.change_standing<Belongings>(character.id, [&](Belongings& standing) {
    require_held(standing.satchel, goods.cards, text(character.name(), "'s satchel"));
    require(goods.gold <= standing.gold, Code::illegal_move, character.name(), " does not have ", goods.gold,
            " gold.");
    for (const Card card : goods.cards) erase_one(standing.satchel, card);
    standing.gold -= goods.gold;
  });
}

void give_goods(Decision& decision, const Character& character, const Goods& goods) {
  decision.change_standing<Belongings>(character.id, [&](Belongings& standing) {
    standing.satchel.insert(standing.satchel.end(), goods.cards.begin(), goods.cards.end());
    standing.gold += goods.gold;
    require(goods.cards.empty() || standing.satchel.size() <= limits::satchel, Code::limit_reached,
            "A satchel holds ", limits::satchel, " cards at most.");
    require(standing.gold <= limits::gold, Code::limit_reached, "A purse holds ", limits::gold,
            " gold at most.");
  });
}

Cards random_cards(Decision& decision, int count) {
  checked_number(count, "The number of random cards", 0, limits::hand);
  Cards cards;
  while (std::ssize(cards) < count) cards.push_back(decision.chance().pick(all_cards()));
  return cards;
}

void append_to(std::string& out, const Goods& goods) {
  std::vector<std::string> items;
  for (const Card card : goods.cards) items.push_back(text(card));
  if (goods.gold > 0) items.push_back(text(goods.gold, " gold"));
  out += items.empty() ? "nothing" : listed(items);
}

void decide(Decision& decision, const GiveLoot& command) {
  require_artifacts(decision);
  const Character& character = decision.character(command.character);
  Cards cards = command.cards.value_or(Cards{});
  for (const Card card : random_cards(decision, command.random.value_or(0))) cards.push_back(card);
  require(!cards.empty(), Code::bad_request, "Pick at least one card to give.");
  give_goods(decision, character, {.cards = cards});
  announce_satchel(decision, character, cards, /*gained=*/true);
}

void decide(Decision& decision, const TakeFromSatchel& command) {
  require_artifacts(decision);
  const Character& character = decision.character(command.character);
  require(!command.cards.empty(), Code::bad_request, "Pick at least one card to take.");
  take_goods(decision, character, {.cards = command.cards});
  announce_satchel(decision, character, command.cards, /*gained=*/false);
  withdraw_offers_of_lost_cards(decision, character.id);
}

void decide(Decision& decision, const SetGold& command) {
  require_artifacts(decision);
  const Character& character = decision.character(command.character);
  const int gold = checked_number(command.gold, "A sum of gold", 0, limits::gold);
  decision.change_standing<Belongings>(character.id, [&](Belongings& standing) { standing.gold = gold; });
  decision.announce({{decision.keepers_of(character), text(character.name(), " now has ", gold, " gold."),
                      PurseChanged{character.id, gold}},
                     {decision.onlookers_of(character), text("The DM sets ", character.name(), "'s gold."),
                      PurseChanged{character.id}}});
}

}  // namespace asterism
