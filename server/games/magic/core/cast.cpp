#include "games/magic/core/cast.hpp"

#include "base/containers.hpp"
#include "games/magic/core/caster.hpp"

namespace asterism {
namespace {

CheckTerms check_on(const std::string& ability, const Cast& cast, const CharacterSheet& sheet) {
  const int bonus = cast.bonus + sheet.overrides.check_bonus.value_or(0);
  return {ability, ability_modifier(score_of(sheet, ability)) + bonus, cast.edge, dc_of(cast.laying)};
}

}  // namespace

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
