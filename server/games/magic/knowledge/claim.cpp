#include "games/magic/knowledge/claim.hpp"

namespace asterism {

std::optional<FamilyClaim> claim_about(const SpellList& list, Family family) {
  const FamilyNature nature = nature_of(list, family);
  if (!nature.purpose || nature.agreeing <= static_cast<int>(family_size / 2)) return std::nullopt;
  return FamilyClaim{family, *nature.purpose, nature.element};
}

std::optional<SpellClaim> claim_about(const SpellList& list, Asterism asterism) {
  const Casting casting = casts_now(list, asterism);
  if (!casting.spell) return std::nullopt;
  return SpellClaim{asterism, casting.spell->name, std::nullopt};
}

bool is_true(const Claim& claim, const SpellList& list) {
  if (const auto* hint = std::get_if<FamilyClaim>(&claim)) {
    const auto truth = claim_about(list, hint->family);
    return truth && truth->purpose == hint->purpose && (!hint->element || truth->element == hint->element);
  }
  const auto& named = std::get<SpellClaim>(claim);
  const auto truth = claim_about(list, named.asterism);
  return truth && spell_key(truth->spell) == spell_key(named.spell);
}

bool is_well_formed(const Claim& claim) {
  if (const auto* hint = std::get_if<FamilyClaim>(&claim)) return hint->family.is_well_formed();
  return std::get<SpellClaim>(claim).asterism.is_well_formed();
}

}  // namespace asterism
