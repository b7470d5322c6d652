#include "games/magic/resolving/rolling.hpp"

#include <algorithm>

#include "games/fight/core/limits.hpp"
#include "games/fight/core/rolls.hpp"
#include "games/magic/core/settings.hpp"
#include "games/magic/resolving/report.hpp"
#include "games/magic/resolving/strikes.hpp"

namespace asterism {
namespace {

int highest_of(const Portion& portion, bool critical) {
  return std::max(portion.dice * (critical ? 2 : 1) * portion.sides + portion.bonus, 0);
}

Damage part_of(const Portion& portion, int amount) {
  return {std::clamp(amount, 0, limits::hit_points), named<DamageType>(portion.type)};
}

Blow roll_amount(const Amount& amount, bool critical, Chance& chance) {
  Blow blow;
  for (const Portion& portion : amount) {
    int total = portion.bonus;
    for (int die = portion.dice * (critical ? 2 : 1); die > 0; --die) total += chance.roll(portion.sides);
    blow.push_back(part_of(portion, total));
  }
  return blow;
}

/// One total for several types is shared out as their dice are.
Blow share_out(const Amount& amount, bool critical, int total, bool is_dms) {
  int highest = 0;
  for (const Portion& portion : amount) highest += highest_of(portion, critical);
  checked_number(total, "The total of those dice", 0,
                 is_dms ? limits::hit_points : std::min(highest, limits::hit_points));
  Blow blow;
  for (const Portion& portion : amount)
    blow.push_back(part_of(portion, total * highest_of(portion, critical) / std::max(highest, 1)));
  blow.front().amount += total - total_of(blow);
  return blow;
}

class SpellRoller {
 public:
  SpellRoller(Decision& decision, Figures figures, const GivenDice& given)
      : decision_(decision), figures_(std::move(figures)), given_(given) {
    const int attacks = figures_.rolls.attack ? figures_.strikes : 0;
    const bool has_amount = !figures_.damage.empty() || !figures_.healing.empty() || !figures_.other.empty();
    const int totals = !has_amount ? 0 : rolls_for_each(figures_) ? figures_.strikes : 1;
    if (!given.faces.empty() || !given.totals.empty()) require_real_dice(decision);
    require(given.faces.empty() || std::ssize(given.faces) == attacks, Code::bad_request, "This spell takes ",
            counted(attacks, "attack roll", "attack rolls"), ".");
    require(given.totals.empty() || std::ssize(given.totals) == totals, Code::bad_request,
            "This spell takes ", counted(totals, "total", "totals"), ".");
  }

  void attack(Strike& strike, std::size_t index, std::optional<int> ac) {
    if (!figures_.rolls.attack) return;
    strike.attack =
        given_.faces.empty() ? roll_d20(decision_.chance(), given_.edge) : checked_d20(given_.faces[index]);
    strike.hit = attack_hits(*strike.attack, figures_.attack, ac);
  }

  /// A typed total is for the first that the spell has of damage, healing and any other roll.
  void roll_amounts(Strike& strike, std::size_t index) {
    strike.blow = roll(figures_.damage, index, is_critical(strike.attack.value_or(0)), true);
    strike.healing = total_of(roll(figures_.healing, index, false, figures_.damage.empty()));
  }

  std::optional<int> roll_other() {
    if (figures_.other.empty()) return std::nullopt;
    return total_of(roll(figures_.other, 0, false, figures_.damage.empty() && figures_.healing.empty()));
  }

 private:
  Blow roll(const Amount& amount, std::size_t index, bool critical, bool may_be_typed) {
    if (amount.empty() || !may_be_typed || given_.totals.empty())
      return roll_amount(amount, critical, decision_.chance());
    return share_out(amount, critical, given_.totals[index], decision_.is_dm());
  }

  Decision& decision_;
  Figures figures_;
  const GivenDice& given_;
};

Strike strike_at(const Resolution& resolution, const Fighter* target) {
  if (target == nullptr) {
    return {.name = resolution.aim.words.empty() ? "the target" : resolution.aim.words,
            .hidden = resolution.caster.hidden};
  }
  return {
      .target = target->id, .name = target->name, .hidden = target->hidden, .is_played = target->is_played};
}

}  // namespace

void require_real_dice(const Decision& decision) {
  require(decision.is_dm() || decision.get<MagicSettings>().checks == Checks::table, Code::bad_request,
          "This table does not roll its own dice, so give no roll.");
}

void strike_targets(Decision& decision, Resolution resolution, const std::vector<Fighter>& targets,
                    const GivenDice& given) {
  const Figures figures = resolution.figures(resolution.rolls());
  SpellRoller roller(decision, figures, given);
  const bool is_own_roll = rolls_for_each(figures);
  Strike shared;
  if (!is_own_roll) roller.roll_amounts(shared, 0);
  resolution.other = roller.roll_other();
  resolution.strikes.clear();
  resolution.drained = 0;
  resolution.shown = true;

  // Rays and darts go to each target in turn.
  const std::size_t count = is_own_roll ? figures.strikes : std::max<std::size_t>(targets.size(), 1);
  for (std::size_t index = 0; index < count; ++index) {
    const Fighter* target = targets.empty() ? nullptr : &targets[index % targets.size()];
    Strike strike = strike_at(resolution, target);
    strike.blow = shared.blow;
    strike.healing = shared.healing;
    roller.attack(strike, index, target != nullptr ? target->numbers.ac : std::nullopt);
    if (is_own_roll) roller.roll_amounts(strike, index);
    carry_on(decision, resolution, strike);
    resolution.strikes.push_back(std::move(strike));
  }

  decision.belong_to({resolution.id.value});
  announce_resolved(decision, resolution);
  for (Strike& strike : resolution.strikes) land(decision, resolution.rolls(), strike);
  conclude(decision, std::move(resolution));
}

}  // namespace asterism
