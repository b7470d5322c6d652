#include <algorithm>

#include "base/containers.hpp"
#include "campaign/state/play_events.hpp"

namespace asterism {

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
  return Parts::tableau;
}

Parts apply(Play& play, const StandingPut& event) {
  const Standing* before = find_in(play.standings, event.character);
  const bool comes_or_goes = before == nullptr || before->hidden != event.standing.hidden;
  play.standings[event.character] = event.standing;
  return comes_or_goes ? Parts::all : Parts::standings;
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
