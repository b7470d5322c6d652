#include <algorithm>
#include <set>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "campaign/state/state.hpp"

namespace asterism {
namespace {

void ensure(bool holds, std::string_view otherwise) {
  require(holds, Code::damaged, otherwise);
}

bool within(int number, int lowest, int highest) {
  return number >= lowest && number <= highest;
}

template <class List>
bool ids_are_unique(const List& list) {
  std::set<Token> ids;
  return std::all_of(list.begin(), list.end(),
                     [&](const auto& item) { return ids.insert(item.id.value).second; });
}

void check_sheet(const CharacterSheet& sheet) {
  ensure(within(sheet.level, 1, limits::level), "A character has an impossible level.");
  for (const auto& [attribute, score] : sheet.abilities) {
    ensure(within(score, 1, limits::score), "A character has an impossible score.");
  }
  ensure(within(sheet.overrides.hand_size.value_or(0), 0, limits::hand) &&
             within(sheet.overrides.check_bonus.value_or(0), -limits::modifier, limits::modifier),
         "A character has an impossible override.");
}

void check_roster(const Roster& roster) {
  const auto is_dm = [](const Seat& seat) { return seat.role == Role::dm; };
  ensure(std::count_if(roster.seats.begin(), roster.seats.end(), is_dm) == 1, "There is not exactly one DM.");
  ensure(roster.seats.size() <= limits::seats, "There are too many seats.");
  // Views that many seats share are built for a stranger, who has none.
  ensure(find_by_id(roster.seats, SeatId{}) == nullptr, "A seat has no id.");
  ensure(ids_are_unique(roster.seats) && ids_are_unique(roster.characters), "An id is used twice.");
  for (const Character& character : roster.characters) {
    ensure(find_by_id(roster.seats, character.seat) != nullptr, "A character belongs to nobody.");
    check_sheet(character.sheet);
  }
}

void check_standings(const Play& play, const Roster& roster) {
  for (const auto& [id, standing] : play.standings) {
    ensure(find_by_id(roster.characters, id) != nullptr, "A character in play has no sheet.");
    ensure(within(standing.gold, 0, limits::gold), "A purse holds an impossible sum.");
    ensure(within(standing.hit_dice_spent, 0, limits::level), "A character has spent impossible hit dice.");
  }
}

void check_hands(const Play& play) {
  check_every_card(play.tableau);
  for (const auto& [id, hand] : play.tableau.hands) {
    ensure(play.has(id), "A hand belongs to nobody.");
    ensure(!play.standing(id).hidden || hand.deck == own_deck(id),
           "A hidden NPC draws from the party's deck.");
    const Cast* cast = play.pending_cast_of(id);
    const bool casts_from_hand = cast != nullptr && cast->source == Source::hand;
    ensure(hand.laid == (casts_from_hand ? cast->laying.cards() : Cards{}), "Laid cards belong to no cast.");
  }
}

void check_casts(const Play& play) {
  ensure(ids_are_unique(play.casts), "An id is used twice.");
  for (const Cast& cast : play.casts) {
    ensure(play.has(cast.character) && play.pending_cast_of(cast.character) == &cast,
           "A cast has no caster.");
    ensure(cast.source == Source::satchel || (play.tableau.hands.contains(cast.character) && cast.target),
           "A cast has no hand or no target.");
    ensure(cast.laying.asterism().is_well_formed(), "A cast has cards in the wrong corners.");
    ensure(cast.spell.has_value() == (cast.stage != Stage::laid), "A cast's spell does not fit its stage.");
    ensure(within(cast.bonus, -limits::modifier, limits::modifier), "A cast has an impossible bonus.");
  }
}

void check_commerce(const Play& play) {
  const auto is_a_sum = [](int gold) { return within(gold, 0, limits::gold); };
  if (play.market) {
    const std::vector<int>& prices = play.market->prices;
    ensure(prices.size() == deck_size && std::all_of(prices.begin(), prices.end(), is_a_sum),
           "The market has impossible prices.");
  }
  for (const Trade& trade : play.trades) {
    ensure(play.has(trade.from) && play.has(trade.to) && trade.from != trade.to, "A trade lacks a side.");
    ensure(is_a_sum(trade.give.gold) && is_a_sum(trade.ask.gold), "A trade is for an impossible sum.");
  }
}

void check_play(const Play& play, const Roster& roster) {
  check_standings(play, roster);
  check_hands(play);
  check_casts(play);
  check_commerce(play);
  check_tests(play);
}

}  // namespace

void check_state(const State& state) {
  check_roster(state.roster);
  check_limits(state.spellbook.list);
  check_play(state.play, state.roster);
  ensure(state.play.tableau.layout == state.settings().spell_decks,
         "The decks are not those of the settings.");
  Play earlier = state.play;
  for (auto step = state.history.rbegin(); step != state.history.rend(); ++step) {
    rewind(earlier, *step);
    check_play(earlier, state.roster);
  }
}

}  // namespace asterism
