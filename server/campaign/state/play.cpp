#include <algorithm>

#include "base/containers.hpp"
#include "campaign/state/play_events.hpp"

namespace asterism {
namespace {

Parts differences(const Standing& before, const Standing& after) {
  const auto& [hidden, hit_dice_spent, free_refill, gold, satchel] = before;
  if (hidden != after.hidden) return Parts::all;
  return (hit_dice_spent != after.hit_dice_spent ? Parts::hit_dice : Parts::none) |
         (free_refill != after.free_refill ? Parts::refills : Parts::none) |
         (gold != after.gold || satchel != after.satchel ? Parts::goods : Parts::none);
}

}  // namespace

const Cast* Play::pending_cast_of(const CharacterId& character) const {
  return find_where(casts, [&](const Cast& cast) { return cast.character == character; });
}

int hit_dice_left(const CharacterSheet& sheet, const Standing& standing) {
  return std::max(sheet.level - standing.hit_dice_spent, 0);
}

Parts apply(Play& play, const DecksLaid& event) {
  apply(play.tableau, event);
  return Parts::all;
}

Parts apply(Play& play, const HandPlaced& event) {
  apply(play.tableau, event);
  return Parts::all;
}

Parts apply(Play& play, const HandRemoved& event) {
  apply(play.tableau, event);
  return Parts::all;
}

Parts apply(Play& play, const CardsMoved& event) {
  apply(play.tableau, event);
  const auto part_of = [](const Place& place) { return place.is_held() ? Parts::hands : Parts::decks; };
  return part_of(event.from) | part_of(event.to);
}

Parts apply(Play& play, const StandingPut& event) {
  const Standing* before = find_in(play.standings, event.character);
  const Parts touched = before == nullptr ? Parts::all : differences(*before, event.standing);
  play.standings[event.character] = event.standing;
  return touched;
}

Parts apply(Play& play, const StandingErased& event) {
  play.standings.erase(event.character);
  return Parts::all;
}

Parts apply(Play& play, const CastPut& event) {
  put_by_id(play.casts, event.cast);
  return Parts::casts;
}

Parts apply(Play& play, const CastErased& event) {
  erase_by_id(play.casts, event.cast);
  return Parts::casts;
}

Parts apply(Play& play, const RestPut& event) {
  play.rest = event.rest;
  return Parts::rest;
}

Parts apply(Play& play, const MarketPut& event) {
  play.market = event.market;
  return Parts::commerce;
}

Parts apply(Play& play, const TradePut& event) {
  put_by_id(play.trades, event.trade);
  return Parts::commerce;
}

Parts apply(Play& play, const TradeErased& event) {
  erase_by_id(play.trades, event.trade);
  return Parts::commerce;
}

}  // namespace asterism
