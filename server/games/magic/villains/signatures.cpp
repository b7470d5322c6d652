#include "games/magic/villains/signatures.hpp"

#include <utility>

#include "base/containers.hpp"
#include "games/magic/spells/spellbook.hpp"

namespace asterism {
namespace {

template <class AnyVillain>
auto* signature_for(AnyVillain& villain, const std::string& spell, const SpellList& list) {
  const std::string identity = list.catalogue.identity_of(spell);
  return find_where(villain.spells, [&](const Signature& each) {
    return list.catalogue.identity_of(each.spell) == identity;
  });
}

}  // namespace

bool is_true(const Signature& signature, const SpellList& list) {
  const std::string_view cast = SpellLimits(list).name_cast_by(signature.asterism);
  return !cast.empty() && list.catalogue.identity_of(cast) == list.catalogue.identity_of(signature.spell);
}

Asterism cards_of(Decision& decision, const Villain& villain, const std::string& spell) {
  const SpellList& list = list_of(decision);
  const Signature* own = signature_for(villain, spell, list);
  if (own != nullptr && is_true(*own, list)) return own->asterism;
  const std::vector<Asterism> choices = asterisms_of(list, spell);
  const std::optional<Bar> bar = SpellLimits(list).bar_on(spell);
  require(!choices.empty(), Code::not_found, "No asterism in your list casts ", spell,
          bar ? text(": it ", *bar, ".") : ".");
  return choices[decision.chance().below(static_cast<std::uint32_t>(choices.size()))];
}

Villain villain_or_new(const Decision& decision, const std::string& name) {
  const Villain* known = villain_called(decision.before().get<Preparations>().villains, name);
  return known != nullptr ? *known : Villain{.name = name};
}

void remember_signature(Decision& decision, Villain villain, const Signature& cast) {
  const auto& villains = decision.before().get<Preparations>().villains;
  const Villain* before = villain_called(villains, villain.name);
  if (before == nullptr && villains.size() >= limits::villains) return;

  bool changed = before == nullptr || before->dc != villain.dc || before->level != villain.level;
  if (Signature* own = signature_for(villain, cast.spell, list_of(decision))) {
    changed = std::exchange(own->asterism, cast.asterism) != cast.asterism || changed;
  } else if (villain.spells.size() < limits::signatures) {
    villain.spells.push_back(cast);
    changed = true;
  }
  if (changed) decision.record(VillainPut{std::move(villain)});
}

}  // namespace asterism
