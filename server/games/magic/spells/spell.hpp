// A spell as the table sees it at the reveal.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/magic/spells/numbers.hpp"

namespace asterism {

/// Whom a caster would choose as the target, had they known the spell.
ASTERISM_ENUM(Aim, friend_, foe, neither)
/// Each is a verb, so that lore can say "the Star and any Cup will mend".
ASTERISM_ENUM(Purpose, harm, hinder, beguile, mend, ward, empower, reveal, move, summon, shape, veil)
ASTERISM_ENUM(Element, air, fire, water, earth, light, shadow, mind, nature)

inline constexpr int highest_spell_level = 9;

/// Homebrew may have nothing but a name.
struct Spell {
  std::string name;
  std::optional<int> level;          ///< 0 for a cantrip
  std::string school;                ///< lower case
  std::vector<std::string> classes;  ///< lower case
  std::string casting_time;
  std::string range;
  std::string duration;
  bool concentration = false;
  bool ritual = false;
  std::optional<Aim> aim;
  bool healing = false;
  std::string damage_type;
  std::string digest;  ///< enough to resolve it without a book
  std::optional<Purpose> purpose;
  std::optional<Element> element;
  std::optional<SpellNumbers> numbers;
  ASTERISM_SHOWN(name, level, school, classes, casting_time, range, duration, concentration, ritual, aim,
                 healing, damage_type, digest, purpose, element, numbers)

  bool operator==(const Spell&) const = default;
};

/// As much of a spell as the chronicle keeps.
struct SpellName {
  std::string name;
  std::optional<int> level;
  std::string school;
  ASTERISM_SHOWN(name, level, school)

  static SpellName of(const Spell& spell) { return {spell.name, spell.level, spell.school}; }
};

/// Two names with one key are one spell: letter case, spaces, apostrophes and inner hyphens don't count, and
/// Melf's Acid Arrow is Acid Arrow.
std::string spell_key(std::string_view name);
/// The same for the case of ASCII letters alone, and no wizards. A log names the spell that it writes or
/// erases by this key, so it can never change.
std::string spelling_key(std::string_view name);

Aim usual_aim(Purpose purpose);

/// For putting the worst first: the level, with a few added for a spell that is meant for a foe.
int danger_of(const Spell& spell);

/// A spell that someone typed or imported, tidied, or a refusal that names it and what is wrong.
Spell checked_spell(Spell spell);

}  // namespace asterism
