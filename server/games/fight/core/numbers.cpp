#include "games/fight/core/numbers.hpp"

#include <algorithm>
#include <charconv>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "cards/dice.hpp"
#include "games/fight/core/limits.hpp"

namespace asterism {
namespace {

/// For reading dice without rolling them.
class NoLuck : public Chance {
 public:
  std::uint32_t below(std::uint32_t /*bound*/) override { return 0; }
};

std::optional<int> flat_amount(std::string_view dice) {
  int amount = 0;
  const auto [end, error] = std::from_chars(dice.data(), dice.data() + dice.size(), amount);
  if (error != std::errc() || end != dice.data() + dice.size()) return std::nullopt;
  return amount;
}

int roll_amount(const std::string& dice, bool critical, Chance& chance) {
  if (const std::optional<int> flat = flat_amount(dice)) return *flat;
  int total = roll_dice(dice, chance).total;
  if (critical) {
    const DiceRoll again = roll_dice(dice, chance);
    for (const RolledDie& die : again.dice) total += die.subtracted ? -die.face : die.face;
  }
  return std::clamp(total, 0, limits::hit_points);
}

void check_bonus(const std::optional<int>& bonus, std::string_view what) {
  if (bonus) checked_number(*bonus, what, -limits::fight_bonus, limits::fight_bonus);
}

/// Only sums are allowed, since only of those is it plain what a critical hit doubles.
void tidy_damage(DamageDice& damage) {
  damage.dice = lower_case(checked_line(damage.dice, "An attack's damage", limits::name));
  require(damage.dice.find_first_not_of("0123456789d+- ") == std::string::npos, Code::bad_request,
          "Write an attack's damage like 2d6+3, or as a number.");
  NoLuck no_luck;
  checked_number(roll_amount(damage.dice, false, no_luck), "An attack's damage", 0, limits::hit_points);
}

void tidy_attack(FoeAttack& attack) {
  attack.name = checked_line(attack.name, "An attack's name", limits::name);
  require(attack.bonus.has_value() != attack.save.has_value(), Code::bad_request, attack.name,
          " needs either a bonus to hit or a save.");
  check_bonus(attack.bonus, "A bonus to hit");
  if (attack.save) checked_number(attack.save->dc, "A save's DC", 1, limits::save_dc);
  require(attack.damage.size() <= limits::damage_parts, Code::limit_reached, "An attack can deal ",
          limits::damage_parts, " kinds of damage at most.");
  for (DamageDice& damage : attack.damage) tidy_damage(damage);
}

void tidy_defences(Defences& defences) {
  defences.note = checked_passage(defences.note, "A note on resistances", limits::target);
  for (std::vector<DamageType>* types : {&defences.vulnerable, &defences.resistant, &defences.immune}) {
    std::sort(types->begin(), types->end());
    types->erase(std::unique(types->begin(), types->end()), types->end());
  }
}

void pair_hit_points(FightNumbers& numbers) {
  if (!numbers.hp && !numbers.max_hp) return;
  const int most = numbers.max_hp ? *numbers.max_hp : *numbers.hp;
  numbers.max_hp = checked_number(most, "Full hit points", 1, limits::hit_points);
  numbers.hp = checked_number(numbers.hp.value_or(most), "Hit points", 0, most);
}

int damage_through(const Defences& defences, const Damage& damage) {
  if (!damage.damage_type) return damage.amount;
  if (contains(defences.immune, *damage.damage_type)) return 0;
  const int resisted = contains(defences.resistant, *damage.damage_type) ? damage.amount / 2 : damage.amount;
  return contains(defences.vulnerable, *damage.damage_type) ? 2 * resisted : resisted;
}

}  // namespace

FightNumbers checked_numbers(FightNumbers numbers) {
  if (numbers.ac) checked_number(*numbers.ac, "AC", 1, limits::ac);
  pair_hit_points(numbers);
  check_bonus(numbers.initiative, "An initiative bonus");
  if (numbers.saves) {
    for (const auto& [ability, bonus] : *numbers.saves) {
      require(named<Ability>(ability).has_value(), Code::bad_request,
              "A save is one of str, dex, con, int, wis and cha.");
      check_bonus(bonus, "A save's bonus");
    }
  }
  if (numbers.defences) tidy_defences(*numbers.defences);
  if (numbers.attacks) {
    require(numbers.attacks->size() <= limits::attacks, Code::limit_reached, "Give ", limits::attacks,
            " attacks at most.");
    for (FoeAttack& attack : *numbers.attacks) tidy_attack(attack);
  }
  return numbers;
}

FightNumbers checked_numbers(FightNumbers numbers, const FightNumbers& before) {
  const bool keeps_damage = !numbers.hp && numbers.max_hp && before.hp && before.max_hp;
  numbers = checked_numbers(std::move(numbers));
  if (keeps_damage) numbers.hp = std::max(0, *numbers.max_hp - (*before.max_hp - *before.hp));
  return numbers;
}

std::optional<Wounds> wounds_of(const FightNumbers& numbers) {
  if (!numbers.hp) return std::nullopt;
  if (numbers.hp == 0) return Wounds::down;
  return numbers.hp == numbers.max_hp ? Wounds::unhurt : Wounds::hurt;
}

Blow roll_damage(const FoeAttack& attack, bool critical, Chance& chance) {
  Blow blow;
  for (const DamageDice& damage : attack.damage)
    blow.push_back({roll_amount(damage.dice, critical, chance), damage.damage_type});
  return blow;
}

int damage_through(const FightNumbers& numbers, const Blow& blow) {
  const Defences defences = numbers.defences.value_or(Defences{});
  int total = 0;
  for (const Damage& damage : blow) total += damage_through(defences, damage);
  return total;
}

}  // namespace asterism
