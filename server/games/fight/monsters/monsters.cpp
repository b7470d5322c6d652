#include "games/fight/monsters/monsters.hpp"

#include <array>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/refusal.hpp"

namespace asterism {
namespace {

// The rows are plain constants, which compile many times faster than strings and vectors would.

using enum Ability;
using enum DamageType;

using TypeSet = unsigned;

constexpr TypeSet types(std::same_as<DamageType> auto... each) {
  return ((1U << static_cast<unsigned>(each)) | ... | 0U);
}

struct DamageRow {
  std::string_view dice;
  DamageType type = acid;
};

struct AttackRow {
  std::string_view name;
  int bonus = 0;
  DamageRow damage;
  DamageRow more;
  std::optional<AttackSave> save;
};

constexpr AttackRow against(std::string_view name, AttackSave save, DamageRow damage) {
  return {.name = name, .damage = damage, .save = save};
}

struct DefenceRow {
  TypeSet vulnerable = 0;
  TypeSet resistant = 0;
  TypeSet immune = 0;
  std::string_view note;
};

struct MonsterRow {
  std::string_view name;
  std::string_view challenge;
  int ac = 0;
  int hp = 0;
  int initiative = 0;
  std::array<int, Ability_names.size()> saves{};
  DefenceRow defences;
  std::array<AttackRow, 4> attacks;
};

constexpr bool half = true;
constexpr bool none = false;

constexpr std::array<MonsterRow, 334> rows{{
#include "games/fight/monsters/srd.inc"
}};

std::vector<DamageType> members_of(TypeSet set) {
  std::vector<DamageType> members;
  for (std::size_t index = 0; index < DamageType_names.size(); ++index) {
    const auto type = static_cast<DamageType>(index);
    if ((set & types(type)) != 0) members.push_back(type);
  }
  return members;
}

FoeAttack attack_of(const AttackRow& row) {
  FoeAttack attack{.name = std::string(row.name), .save = row.save};
  if (!row.save) attack.bonus = row.bonus;
  for (const DamageRow& damage : {row.damage, row.more}) {
    if (!damage.dice.empty()) attack.damage.push_back({std::string(damage.dice), damage.type});
  }
  return attack;
}

Monster monster_of(const MonsterRow& row) {
  FightNumbers numbers{.ac = row.ac, .hp = row.hp, .max_hp = row.hp, .initiative = row.initiative};
  SaveBonuses& saves = numbers.saves.emplace();
  for (std::size_t index = 0; index < row.saves.size(); ++index)
    saves.emplace(Ability_names[index], row.saves[index]);
  const auto& [vulnerable, resistant, immune, note] = row.defences;
  if ((vulnerable | resistant | immune) != 0 || !note.empty())
    numbers.defences = {members_of(vulnerable), members_of(resistant), members_of(immune), std::string(note)};
  std::vector<FoeAttack>& attacks = numbers.attacks.emplace();
  for (const AttackRow& attack : row.attacks) {
    if (!attack.name.empty()) attacks.push_back(attack_of(attack));
  }
  return {std::string(row.name), std::string(row.challenge), std::move(numbers)};
}

/// The name itself, and what it might be the plural of.
std::vector<std::string> singulars_of(const std::string& name) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> endings{
      {{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}}};
  std::vector<std::string> names{name};
  for (const auto& [plural, singular] : endings) {
    if (name.ends_with(plural)) names.push_back(text(name.substr(0, name.size() - plural.size()), singular));
  }
  return names;
}

std::string hint_for(const std::string& typed) {
  constexpr std::size_t enough_letters = 4;
  constexpr std::size_t most_hints = 3;
  std::vector<std::string> near;
  for (const Monster& monster : all_monsters()) {
    const std::string name = lower_case(monster.name);
    const bool is_near =
        name.find(typed) != std::string::npos || name.starts_with(typed.substr(0, enough_letters));
    if (is_near && near.size() < most_hints) near.push_back(monster.name);
  }
  return near.empty() ? "Add it by name, with your own numbers."
                      : text("Did you mean ", listed(near, "or"), "?");
}

}  // namespace

const std::vector<Monster>& all_monsters() {
  static const std::vector<Monster> monsters = [] {
    std::vector<Monster> made;
    made.reserve(rows.size());
    for (const MonsterRow& row : rows) made.push_back(monster_of(row));
    return made;
  }();
  return monsters;
}

const Monster& monster_named(std::string_view name) {
  const std::string written = checked_line(name, "A monster's name", limits::name);
  for (const std::string& sought : singulars_of(lower_case(written))) {
    const Monster* found = find_where(all_monsters(), [&](const Monster& monster) {
      const std::string whole = lower_case(monster.name);
      return whole == sought || trimmed(whole.substr(0, whole.find_first_of(",(/"))) == sought;
    });
    if (found != nullptr) return *found;
  }
  refuse(Code::not_found, "No built-in monster is called ", written, ". ", hint_for(lower_case(written)));
}

}  // namespace asterism
