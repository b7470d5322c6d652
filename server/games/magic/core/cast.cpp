#include "games/magic/core/cast.hpp"

#include "base/containers.hpp"
#include "games/magic/core/caster.hpp"

namespace asterism {
namespace {

/// A lender and a mastered family each give advantage, which the DM's disadvantage cancels.
std::optional<Edge> edge_of(const Cast& cast) {
  if (!cast.lender && !cast.practised) return cast.edge;
  return cast.edge == Edge::disadvantage ? std::nullopt : std::optional(Edge::advantage);
}

CheckTerms check_on(const std::string& ability, const Cast& cast, const CharacterSheet& sheet) {
  const int bonus = cast.bonus + sheet.overrides.check_bonus.value_or(0);
  return {ability, ability_modifier(score_of(sheet, ability)) + bonus, edge_of(cast), dc_of(cast.laying)};
}

}  // namespace

Cards Cast::own_cards() const {
  Cards cards = laying.cards();
  if (lent) cards.erase(cards.begin() + static_cast<std::ptrdiff_t>(*lent));
  return cards;
}

void CastPut::apply_to(Casts& casts) const {
  put_by_id(casts, cast);
}

void CastErased::apply_to(Casts& casts) const {
  erase_by_id(casts, cast);
}

const Cast* pending_cast_of(const Casts& casts, const CharacterId& character) {
  return find_where(casts, [&](const Cast& cast) { return cast.character == character; });
}

void require_no_cast(const StateReader& state, const Character& character) {
  require(pending_cast_of(state.get<Casts>(), character.id) == nullptr, Code::wrong_stage, character.name(),
          " is in the middle of a cast. Finish or void it first.");
}

CheckTerms casting_check(const Cast& cast, const CharacterSheet& sheet) {
  return check_on(casting_ability(sheet), cast, sheet);
}

CheckTerms channelling_check(const Cast& cast, const CharacterSheet& sheet) {
  return check_on("dex", cast, sheet);
}

}  // namespace asterism
