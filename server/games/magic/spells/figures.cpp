#include "games/magic/spells/figures.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "games/magic/spells/built_in.hpp"
#include "games/magic/spells/limits.hpp"
#include "table/core/sheet.hpp"

namespace asterism {
namespace {

/// 1 at first, and 4 from level 17.
int tier_of(int level) {
  constexpr std::array levels{1, 5, 11, 17};
  return static_cast<int>(
      std::count_if(levels.begin(), levels.end(), [&](int from) { return level >= from; }));
}

Amount worked_out(const std::optional<std::string>& written, int modifier, int times) {
  if (!written) return {};
  Amount amount = read_amount(*written);
  for (Portion& portion : amount) {
    portion.dice = std::min(portion.dice * times, limits::spell_dice);
    if (std::exchange(portion.adds_modifier, false)) portion.bonus += modifier;
  }
  return amount;
}

std::optional<int> rounds_in(std::string_view duration) {
  constexpr int day = 14'400;
  constexpr auto units = std::to_array<std::pair<std::string_view, int>>({{"round", 1},
                                                                          {"rnd", 1},
                                                                          {"turn", 1},
                                                                          {"min", 10},
                                                                          {"hour", 600},
                                                                          {"hr", 600},
                                                                          {"day", day},
                                                                          {"week", 7 * day}});
  const std::size_t start = std::min(duration.find_first_of("0123456789"), duration.size());
  std::uint16_t count = 1;
  const char* end = std::from_chars(duration.data() + start, duration.data() + duration.size(), count).ptr;
  const std::string_view rest = start < duration.size() ? duration.substr(end - duration.data()) : duration;
  const auto* unit = find_where(units, [&](const auto& row) { return rest.find(row.first) != rest.npos; });
  if (unit == nullptr) return std::nullopt;
  return static_cast<int>(
      std::clamp<std::int64_t>(std::int64_t{count} * unit->second, 1, std::int64_t{365} * day));
}

}  // namespace

const SpellNumbers* numbers_of(const Spell& spell) {
  const Spell* source = spell.numbers ? &spell : find_built_in(spell.name);
  return source != nullptr && source->numbers ? &*source->numbers : nullptr;
}

Figures figures_of(const SpellRolls& rolls, const CasterFigures& caster, std::string_view usual_type) {
  const int tier = tier_of(caster.level);
  const int times = rolls.growth == Growth::dice ? tier : 1;
  Figures figures{.rolls = rolls,
                  .attack = caster.attack,
                  .dc = rolls.dc.value_or(caster.dc),
                  .strikes = rolls.strikes.value_or(1) + (rolls.growth == Growth::strikes ? tier - 1 : 0),
                  .damage = worked_out(rolls.damage, caster.modifier, times),
                  .healing = worked_out(rolls.healing, caster.modifier, times),
                  .other = worked_out(rolls.other, caster.modifier, times)};
  for (Portion& portion : figures.damage) {
    if (portion.type.empty()) portion.type = usual_type;
  }
  return figures;
}

std::string told_figures(const Figures& figures) {
  const SpellRolls& rolls = figures.rolls;
  const bool several = figures.strikes > 1;
  std::string told;
  const auto add = [&](const auto&... parts) {
    if (!told.empty()) told += ", ";
    (append_to(told, parts), ...);
  };
  if (rolls.attack) {
    add(several ? text(figures.strikes, " ") : "", name_of(*rolls.attack), " spell attack",
        several ? "s" : "", ", ", with_sign(figures.attack), " to hit");
  } else if (several) {
    add(figures.strikes, " strikes", rolls.save ? "" : " that never miss");
  }
  if (rolls.save) add(rolls.attack ? "then " : "", attribute_title(*rolls.save), " save, DC ", figures.dc);
  if (rolls.damage) {
    add(written_amount(figures.damage), several ? " each" : "");
    if (rolls.on_miss) add(name_of(*rolls.on_miss), " on a miss");
    if (rolls.save) add(name_of(rolls.on_save.value_or(DamageShare::none)), " on a save");
    if (rolls.drains) add("and the caster heals half");
  }
  if (rolls.healing) add("heals ", written_amount(figures.healing));
  if (rolls.other) add(written_amount(figures.other));
  return told.empty() ? "Nothing to roll" : capitalised(std::move(told));
}

std::optional<std::string> told_figures(const Spell& spell, const CasterFigures& caster) {
  const SpellNumbers* numbers = numbers_of(spell);
  if (numbers == nullptr) return std::nullopt;
  const auto told = [&](const SpellRolls& rolls) {
    return told_figures(figures_of(rolls, caster, spell.damage_type));
  };
  std::string now = told(numbers->now);
  if (!numbers->later) return now;
  if (numbers->later == numbers->now) return text(now, ". The same again while it lasts");
  return text(now, numbers->now.rolls_anything() ? "" : " yet", ". Later: ", told(*numbers->later));
}

std::optional<Span> span_of(const Spell& spell) {
  const std::string duration = lower_case(spell.duration);
  if (const std::optional<int> rounds = rounds_in(duration)) return Span{rounds};
  const auto says = [&](std::string_view word) { return duration.find(word) != std::string::npos; };
  if (spell.concentration || says("until") || says("special") || says("permanent")) return Span{};
  // Acid Arrow is instantaneous, and still burns on its target's next turn.
  const SpellNumbers* numbers = numbers_of(spell);
  return numbers != nullptr && numbers->later ? std::optional(Span{1}) : std::nullopt;
}

}  // namespace asterism
