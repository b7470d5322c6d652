#include "games/magic/spells/guess.hpp"

#include <array>
#include <initializer_list>
#include <utility>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "games/magic/spells/built_in.hpp"

namespace asterism {
namespace {

template <class Value>
using Row = std::pair<std::string_view, Value>;

constexpr auto damage_elements = std::to_array<Row<Element>>({{"acid", Element::water},
                                                              {"cold", Element::water},
                                                              {"fire", Element::fire},
                                                              {"lightning", Element::air},
                                                              {"thunder", Element::air},
                                                              {"necrotic", Element::shadow},
                                                              {"radiant", Element::light},
                                                              {"psychic", Element::mind},
                                                              {"poison", Element::nature},
                                                              {"force", Element::air},
                                                              {"bludgeoning", Element::earth},
                                                              {"piercing", Element::earth},
                                                              {"slashing", Element::air}});

constexpr auto school_purposes = std::to_array<Row<Purpose>>({{"abjuration", Purpose::ward},
                                                              {"conjuration", Purpose::summon},
                                                              {"divination", Purpose::reveal},
                                                              {"enchantment", Purpose::beguile},
                                                              {"evocation", Purpose::shape},
                                                              {"illusion", Purpose::veil},
                                                              {"necromancy", Purpose::summon},
                                                              {"transmutation", Purpose::shape}});

template <class Value, std::size_t Size>
std::optional<Value> look_up(const std::array<Row<Value>, Size>& table, std::string_view word) {
  const auto* row = find_where(table, [&](const Row<Value>& candidate) { return candidate.first == word; });
  return row ? std::optional(row->second) : std::nullopt;
}

bool mentions(std::string_view words, std::initializer_list<std::string_view> phrases) {
  return find_where(phrases, [&](std::string_view phrase) { return words.find(phrase) != words.npos; });
}

/// The first type that follows dice, as in "8d6 fire".
std::string damage_type_in(std::string_view words) {
  std::size_t earliest = words.npos;
  std::string found;
  for (const auto& [type, element] : damage_elements) {
    for (const std::string_view die : {"d4 ", "d6 ", "d8 ", "d10 ", "d12 "}) {
      const std::size_t place = words.find(text(die, type));
      if (place >= earliest) continue;
      earliest = place;
      found = type;
    }
  }
  return found;
}

bool heals(std::string_view words) {
  if (mentions(words, {"'t regain", "\u2019t regain", "not regain", "not heal"})) return false;
  return mentions(words, {"heals ", "back to life"}) ||
         (mentions(words, {"regain", "restore"}) && mentions(words, {"hit point"}));
}

std::optional<Purpose> purpose_of(const Spell& spell, std::string_view words) {
  if (spell.healing) return Purpose::mend;
  if (mentions(words, {"summon", "conjure "})) return Purpose::summon;
  if (!spell.damage_type.empty()) return Purpose::harm;
  if (mentions(words, {"saving throw or", "must succeed", "must make a", "save or"})) {
    return spell.school == "enchantment" ? Purpose::beguile : Purpose::hinder;
  }
  if (mentions(words, {"teleport", "flying speed", "speed increases"})) return Purpose::move;
  if (spell.school != "abjuration" && mentions(words, {"willing creature", "you gain", "bonus to"})) {
    return Purpose::empower;
  }
  return look_up(school_purposes, spell.school);
}

void borrow_blanks(Spell& spell, const Spell& namesake) {
  for (const auto member : {&Spell::school, &Spell::casting_time, &Spell::range, &Spell::duration,
                            &Spell::damage_type, &Spell::digest}) {
    if ((spell.*member).empty()) spell.*member = namesake.*member;
  }
  if (spell.classes.empty()) spell.classes = namesake.classes;
  if (!spell.level) spell.level = namesake.level;
  if (!spell.purpose) spell.purpose = namesake.purpose;
  if (!spell.aim) spell.aim = namesake.aim;
  if (!spell.element) spell.element = namesake.element;
  if (!spell.numbers) spell.numbers = namesake.numbers;
}

std::string telling_words(const Spell& spell) {
  return lower_case(text(spell.name, ". ", spell.digest));
}

}  // namespace

Spell with_blanks_guessed(Spell spell) {
  // A flag has no blank, but whoever gave the purpose has seen to the flags too.
  return with_facts_guessed(spell.purpose ? std::move(spell) : with_flags_guessed(std::move(spell)));
}

Spell with_flags_guessed(Spell spell) {
  if (const Spell* namesake = find_built_in(spell.name)) {
    for (const auto flag : {&Spell::healing, &Spell::concentration, &Spell::ritual})
      spell.*flag = spell.*flag || namesake->*flag;
  } else if (!spell.purpose && spell.damage_type.empty()) {
    const std::string words = telling_words(spell);
    spell.healing = spell.healing || (heals(words) && damage_type_in(words).empty());
  }
  return spell;
}

Spell with_facts_guessed(Spell spell) {
  if (const Spell* namesake = find_built_in(spell.name)) {
    borrow_blanks(spell, *namesake);
    return spell;
  }
  if (!spell.purpose) {
    const std::string words = telling_words(spell);
    if (spell.damage_type.empty()) spell.damage_type = damage_type_in(words);
    spell.purpose = purpose_of(spell, words);
  }
  if (!spell.aim && spell.purpose) spell.aim = usual_aim(*spell.purpose);
  if (!spell.element) spell.element = look_up(damage_elements, spell.damage_type);
  return spell;
}

}  // namespace asterism
