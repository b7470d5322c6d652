#include <algorithm>
#include <set>
#include <utility>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "games/magic/artifacts/commands.hpp"
#include "games/magic/artifacts/goods.hpp"
#include "games/magic/artifacts/prices.hpp"
#include "games/magic/lore/commands.hpp"
#include "games/magic/prep/commands.hpp"
#include "table/core/allegiance.hpp"

namespace asterism {
namespace {

const Parcel& parcel_of(const Decision& decision, const ParcelId& id) {
  const Parcel* parcel = find_by_id(decision.before().get<Preparations>().parcels, id);
  if (parcel == nullptr) refuse(Code::not_found, "There is no such parcel.");
  return *parcel;
}

bool is_page(const Decision& decision, const LoreId& page) {
  return find_by_id(decision.before().get<Knowledge>().lore, page) != nullptr;
}

void check_pages(const Decision& decision, const std::vector<LoreId>& pages) {
  require(pages.size() <= limits::parcel_pages, Code::limit_reached, "A parcel holds ", limits::parcel_pages,
          " pages of lore at most.");
  for (const LoreId& page : pages) {
    require(is_page(decision, page), Code::not_found, "There is no such page of lore.");
    require(std::count(pages.begin(), pages.end(), page) == 1, Code::bad_request,
            "A page of lore is in the parcel twice.");
  }
}

void check_shop(const std::vector<Ware>& shop) {
  std::set<Card> offered;
  std::size_t stock = 0;
  for (const Ware& ware : shop) {
    require(offered.insert(ware.card).second, Code::bad_request, capitalised(text(ware.card)),
            " is in the shop twice. Give it a count instead.");
    stock += checked_number(ware.count, "The number for sale", 1, limits::wares);
    if (ware.price) checked_number(*ware.price, "A price", 0, limits::gold);
  }
  require(stock <= limits::wares, Code::limit_reached, "A market holds ", limits::wares, " cards at most.");
}

ParcelContents checked_contents(const Decision& decision, ParcelContents contents) {
  contents.name = checked_line(contents.name, "A parcel's name", limits::name);
  if (contents.cards && contents.cards->empty()) contents.cards.reset();
  if (contents.gold == 0) contents.gold.reset();
  if (contents.pages && contents.pages->empty()) contents.pages.reset();
  if (contents.shop && contents.shop->empty()) contents.shop.reset();
  require(contents.has_loot() || contents.pages || contents.shop, Code::bad_request,
          "Put something in the parcel first.");
  if (contents.has_loot() || contents.shop) require_artifacts(decision);
  require(!contents.cards || contents.cards->size() <= limits::satchel, Code::limit_reached,
          "A parcel holds ", limits::satchel, " cards at most.");
  if (contents.gold) checked_number(*contents.gold, "A sum of gold", 0, limits::gold);
  if (contents.pages) check_pages(decision, *contents.pages);
  if (contents.shop) check_shop(*contents.shop);
  return contents;
}

std::vector<Character> finders_of(const Decision& decision, const std::optional<CharacterId>& to) {
  if (to) return {decision.character(*to)};
  std::vector<Character> party = decision.characters();
  const auto is_dms = [&](const Character& each) { return each.seat == decision.seat().id; };
  // Where no player has a character, as at a table with one device, the DM's are the party.
  if (!std::all_of(party.begin(), party.end(), is_dms)) std::erase_if(party, is_dms);
  std::erase_if(party, [&](const Character& each) {
    return decision.is_hidden(each.id) || is_enemy(decision, each.id);
  });
  require(!party.empty(), Code::illegal_move, "There is nobody in the party to take the loot.");
  return party;
}

void give_gold(Decision& decision, const Character& finder, int gold) {
  give_goods(decision, finder, {.gold = gold});
  decision.announce(
      {{decision.keepers_of(finder), text(finder.name(), " finds ", gold, " gold."),
        PurseChanged{finder.id, decision.standing<Belongings>(finder.id).gold}},
       {decision.onlookers_of(finder), text(finder.name(), " finds some gold."), PurseChanged{finder.id}}});
}

/// The cards are dealt round, and the gold is split as evenly as it goes.
void share_out(Decision& decision, const ParcelContents& loot, const std::vector<Character>& finders) {
  require_artifacts(decision);
  const Cards cards = loot.cards.value_or(Cards{});
  const auto ways = static_cast<int>(finders.size());
  for (int place = 0; place < ways; ++place) {
    Cards share;
    for (int index = place; index < std::ssize(cards); index += ways) share.push_back(cards[index]);
    if (!share.empty()) decide(decision, GiveLoot{finders[place].id, share});
    // Odd coins go to the last, since odd cards go to the first.
    const int gold = (loot.gold.value_or(0) + place) / ways;
    if (gold > 0) give_gold(decision, finders[place], gold);
  }
}

void open_shop(Decision& decision, const std::vector<Ware>& shop) {
  require_artifacts(decision);
  require(!decision.get<MarketNow>(), Code::wrong_stage, "A market is open already. Close it first.");
  Market market{roll_prices(decision.chance()), {}};
  for (const Ware& ware : shop) {
    for (int added = 0; added < ware.count; ++added) market.stock.add(ware.card);
    if (ware.price) market.prices.at(ware.card.index()) = *ware.price;
  }
  decision.record(MarketPut{std::move(market)});
  decision.announce(everyone(), "A market opens.", MarketChanged{true});
}

void mark_given(Decision& decision, const ParcelId& id) {
  ParcelsGiven given = decision.get<ParcelsGiven>();
  std::erase_if(given, [&](const ParcelId& each) {
    return find_by_id(decision.get<Preparations>().parcels, each) == nullptr;
  });
  if (!contains(given, id)) given.push_back(id);
  decision.record(ParcelsGivenPut{std::move(given)});
}

}  // namespace

void decide(Decision& decision, const WriteParcel& command) {
  require(command.parcel || decision.get<Preparations>().parcels.size() < limits::parcels,
          Code::limit_reached, "A campaign holds ", limits::parcels, " parcels at most. Remove one first.");
  const Parcel parcel{
      command.parcel ? parcel_of(decision, *command.parcel).id : ParcelId{decision.chance().token()},
      checked_contents(decision, command.contents)};
  decision.record(ParcelPut{parcel});
  decision.announce(dm_alone(), text("The DM packs a parcel: ", parcel.contents.name, "."),
                    ParcelChanged{parcel.id});
}

void decide(Decision& decision, const GiveParcel& command) {
  const auto& [id, contents] = parcel_of(decision, command.parcel);
  require(command.again.value_or(false) || !contains(decision.get<ParcelsGiven>(), id), Code::wrong_stage,
          contents.name, " has been handed over already.");
  const std::string finder = command.to ? decision.character(*command.to).name() : "the party";
  require(!command.to || !decision.is_hidden(*command.to), Code::illegal_move, "Show ", finder,
          " to the players first.");
  std::vector<LoreId> pages = contents.pages.value_or(std::vector<LoreId>());
  std::erase_if(pages, [&](const LoreId& page) { return !is_page(decision, page); });
  require(contents.has_loot() || contents.shop || !pages.empty(), Code::illegal_move, "The lore in ",
          contents.name, " has been destroyed, and nothing else is in it.");

  if (contents.has_loot()) share_out(decision, contents, finders_of(decision, command.to));
  if (contents.shop) open_shop(decision, *contents.shop);
  mark_given(decision, id);
  decision.announce(dm_alone(), text("The DM hands a parcel to ", finder, ": ", contents.name, "."),
                    ParcelChanged{id});
  // Last, since an undo repeats the first thing said, and takes no lore back.
  for (const LoreId& page : pages) decide(decision, GiveLore{page, command.to});
}

void decide(Decision& decision, const RemoveParcel& command) {
  const Parcel& parcel = parcel_of(decision, command.parcel);
  decision.record(ParcelErased{parcel.id});
  decision.announce(dm_alone(), text("The DM throws a parcel away: ", parcel.contents.name, "."),
                    ParcelChanged{parcel.id});
}

}  // namespace asterism
