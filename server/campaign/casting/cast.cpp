#include "campaign/casting/cast.hpp"

#include "magic/caster.hpp"

namespace asterism {
namespace {

CheckTerms check_on(const std::string& ability, const Cast& cast, const CharacterSheet& sheet) {
  const int bonus = cast.bonus + sheet.overrides.check_bonus.value_or(0);
  return {ability, ability_modifier(score_of(sheet, ability)) + bonus, cast.edge, dc_of(cast.laying)};
}

}  // namespace

CheckTerms casting_check(const Cast& cast, const CharacterSheet& sheet) {
  return check_on(casting_ability(sheet), cast, sheet);
}

CheckTerms channelling_check(const Cast& cast, const CharacterSheet& sheet) {
  return check_on("dex", cast, sheet);
}

}  // namespace asterism
