#include <set>
#include <utility>

#include "base/limits.hpp"
#include "games/magic/core/laying.hpp"
#include "games/magic/spells/limits.hpp"
#include "games/magic/spells/spellbook.hpp"
#include "games/magic/villains/commands.hpp"
#include "games/magic/villains/signatures.hpp"

namespace asterism {
namespace {

std::string checked_villain_name(const std::string& name) {
  return checked_line(name, "A caster's name", limits::name);
}

const Villain& known_villain(const Decision& decision, const std::string& name) {
  const Villain* villain =
      villain_called(decision.before().get<Preparations>().villains, checked_villain_name(name));
  if (villain == nullptr) refuse(Code::not_found, "No villain is called ", trimmed(name), ".");
  return *villain;
}

Signature checked_signature(Decision& decision, const Villain& before, const ChosenSignature& chosen) {
  const SpellList& list = list_of(decision);
  const std::string spell =
      spell_named(list, checked_line(chosen.spell, "A spell's name", limits::name)).name;
  const Showing showing = chosen.showing.value_or(Showing::withheld);
  if (!chosen.asterism) return {spell, cards_of(decision, before, spell), showing};

  const Laying laying{chosen.asterism->focus, chosen.asterism->fulcrum, chosen.asterism->cathexis};
  check_corners(laying, {});
  Signature signature{spell, *chosen.asterism, showing};
  require(is_true(signature, list), Code::illegal_move, capitalised(text(laying)), " do not cast ", spell,
          " in your list.");
  return signature;
}

}  // namespace

void decide(Decision& decision, const WriteVillain& command) {
  const auto& villains = decision.before().get<Preparations>().villains;
  Villain villain{checked_villain_name(command.name), {}, command.dc, command.level};
  const Villain* namesake = villain_called(villains, villain.name);
  const Villain* before = command.replaces ? &known_villain(decision, *command.replaces) : namesake;
  require(namesake == nullptr || namesake == before, Code::illegal_move, "There is a villain called ",
          villain.name, " already.");
  require(before != nullptr || villains.size() < limits::villains, Code::limit_reached, "A campaign holds ",
          limits::villains, " villains at most. Remove one first.");
  require(!command.spells.empty(), Code::bad_request, "Give ", villain.name, " at least one spell.");
  require(command.spells.size() <= limits::signatures, Code::limit_reached, "A villain has ",
          limits::signatures, " signature spells at most.");
  if (villain.dc) checked_number(*villain.dc, "A save DC", 1, limits::spell_dc);
  if (villain.level) checked_number(*villain.level, "A caster's level", 1, limits::level);

  std::set<std::string> spells;
  std::vector<std::string> names;
  for (const ChosenSignature& chosen : command.spells) {
    Signature signature = checked_signature(decision, before != nullptr ? *before : villain, chosen);
    require(spells.insert(list_of(decision).catalogue.identity_of(signature.spell)).second, Code::bad_request,
            villain.name, " has ", signature.spell, " already.");
    names.push_back(signature.spell);
    villain.spells.push_back(std::move(signature));
  }
  if (before != nullptr && before->name != villain.name) decision.record(VillainErased{before->name});
  decision.announce(dm_alone(), text("The DM makes ", villain.name, " ready, with ", listed(names), "."),
                    VillainChanged{villain.name});
  decision.record(VillainPut{std::move(villain)});
}

void decide(Decision& decision, const RemoveVillain& command) {
  const std::string& name = known_villain(decision, command.name).name;
  decision.record(VillainErased{name});
  decision.announce(dm_alone(), text("The DM puts away the signature spells of ", name, "."),
                    VillainChanged{name});
}

}  // namespace asterism
