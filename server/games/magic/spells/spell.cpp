#include "games/magic/spells/spell.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "base/unicode.hpp"
#include "games/magic/spells/limits.hpp"

namespace asterism {
namespace {

/// The length of the ignorable mark that `rest` starts with, or 0.
std::size_t ignorable_length(std::string_view rest) {
  if (rest.front() >= '0' && rest.front() <= 'z') return 0;  // no mark lies among the letters and digits
  constexpr std::array<std::string_view, 7> marks{" ", "\t", "'", "-", "\u2018", "\u2019", "\u00a0"};
  for (const std::string_view mark : marks) {
    if (rest.front() == mark.front() && rest.starts_with(mark)) return mark.size();
  }
  return 0;
}

/// The built-in spells that rulebooks print under a wizard's name.
const std::map<std::string, std::string>& keys_by_wizards_name() {
  static const auto keys = [] {
    const auto names = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"Bigby's Hand", "Arcane Hand"},
        {"Drawmij's Instant Summons", "Instant Summons"},
        {"Evard's Black Tentacles", "Black Tentacles"},
        {"Leomund's Secret Chest", "Secret Chest"},
        {"Leomund's Tiny Hut", "Tiny Hut"},
        {"Melf's Acid Arrow", "Acid Arrow"},
        {"Mordenkainen's Faithful Hound", "Faithful Hound"},
        {"Mordenkainen's Magnificent Mansion", "Magnificent Mansion"},
        {"Mordenkainen's Private Sanctum", "Private Sanctum"},
        {"Mordenkainen's Sword", "Arcane Sword"},
        {"Nystul's Magic Aura", "Arcanist's Magic Aura"},
        {"Otiluke's Freezing Sphere", "Freezing Sphere"},
        {"Otiluke's Resilient Sphere", "Resilient Sphere"},
        {"Otto's Irresistible Dance", "Irresistible Dance"},
        {"Rary's Telepathic Bond", "Telepathic Bond"},
        {"Tasha's Hideous Laughter", "Hideous Laughter"},
        {"Tenser's Floating Disk", "Floating Disk"},
    });
    std::map<std::string, std::string> all;
    for (const auto& [wizards, built_in] : names) all.emplace(spelling_key(wizards), spelling_key(built_in));
    return all;
  }();
  return keys;
}

}  // namespace

std::string spelling_key(std::string_view name) {
  name = trimmed(name);
  std::string key;
  while (!name.empty()) {
    // The first character always counts, or "-1 Curse" would be "1 Curse".
    const std::size_t skipped = key.empty() ? 0 : ignorable_length(name);
    if (skipped == 0) key += name.front();
    name.remove_prefix(std::max<std::size_t>(skipped, 1));
  }
  return lower_case(key);
}

std::string spell_key(std::string_view name) {
  constexpr std::size_t longer_than_any_name = 8 * limits::name;
  std::string key = spelling_key(folded(name.substr(0, longer_than_any_name)));
  const std::string* built_in = find_in(keys_by_wizards_name(), key);
  return built_in != nullptr ? *built_in : key;
}

Aim usual_aim(Purpose purpose) {
  switch (purpose) {
    case Purpose::harm:
    case Purpose::hinder:
    case Purpose::beguile: return Aim::foe;
    case Purpose::mend:
    case Purpose::ward:
    case Purpose::empower: return Aim::friend_;
    default: return Aim::neither;
  }
}

int danger_of(const Spell& spell) {
  constexpr int unknown_level = 3;
  return spell.level.value_or(unknown_level) + (spell.aim == Aim::foe ? 3 : 0) +
         (spell.purpose == Purpose::harm ? 2 : 0);
}

Spell checked_spell(Spell spell) {
  spell.name = checked_line(spell.name, "A spell's name", limits::name);
  const auto its = [&](std::string_view part) { return text("The ", part, " of ", spell.name); };
  const auto fact = [&](std::string_view words, std::string_view part) {
    return checked_passage(words, its(part), limits::spell_fact);
  };

  if (spell.level) checked_number(*spell.level, its("level"), 0, highest_spell_level);
  require(spell.classes.size() <= limits::spell_classes, Code::bad_request, spell.name, " can have ",
          limits::spell_classes, " classes at most.");
  for (std::string& name : spell.classes) name = lower_case(checked_line(name, its("class"), limits::name));
  spell.school = lower_case(fact(spell.school, "school"));
  spell.casting_time = fact(spell.casting_time, "casting time");
  spell.range = fact(spell.range, "range");
  spell.duration = fact(spell.duration, "duration");
  spell.damage_type = lower_case(fact(spell.damage_type, "damage type"));
  spell.digest = checked_passage(spell.digest, its("description"), limits::spell_text);
  if (spell.numbers) spell.numbers = checked_numbers(*spell.numbers, spell.name);
  return spell;
}

}  // namespace asterism
