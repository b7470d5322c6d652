// The spells are text in built_in/, a file for each level and a paragraph for each spell:
//
//     name | school | classes
//     casting time | range | duration | tags | damage type, if any
//     > what it rolls, as `read_numbers` takes it
//     the digest, on as many lines as it takes
//
// The tags are an aim, a purpose, perhaps an element, and any of concentration, ritual and healing.
#include "games/magic/spells/built_in.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <unordered_map>

#include "base/containers.hpp"
#include "base/text.hpp"

namespace asterism {
namespace {

constexpr std::array<std::string_view, highest_spell_level + 1> pages{
#include "games/magic/spells/built_in/level_0.inc"
#include "games/magic/spells/built_in/level_1.inc"
#include "games/magic/spells/built_in/level_2.inc"
#include "games/magic/spells/built_in/level_3.inc"
#include "games/magic/spells/built_in/level_4.inc"
#include "games/magic/spells/built_in/level_5.inc"
#include "games/magic/spells/built_in/level_6.inc"
#include "games/magic/spells/built_in/level_7.inc"
#include "games/magic/spells/built_in/level_8.inc"
#include "games/magic/spells/built_in/level_9.inc"
};

/// Takes what comes before the next `separator` off the front of `rest`.
std::string_view take(std::string_view& rest, std::string_view separator) {
  const std::string_view piece = rest.substr(0, rest.find(separator));
  rest.remove_prefix(std::min(rest.size(), piece.size() + separator.size()));
  return piece;
}

void add_tag(Spell& spell, std::string_view tag) {
  if (const auto aim = named<Aim>(tag)) {
    spell.aim = aim;
  } else if (const auto purpose = named<Purpose>(tag)) {
    spell.purpose = purpose;
  } else if (const auto element = named<Element>(tag)) {
    spell.element = element;
  } else if (tag == "concentration") {
    spell.concentration = true;
  } else if (tag == "ritual") {
    spell.ritual = true;
  } else if (tag == "healing") {
    spell.healing = true;
  } else {
    throw std::logic_error(text(spell.name, " has an unknown tag: ", tag));
  }
}

Spell read_spell(std::string_view paragraph, int level) {
  constexpr std::string_view bar = " | ";
  std::string_view heading = take(paragraph, "\n");
  Spell spell{.name = std::string(take(heading, bar)), .level = level};
  spell.school = take(heading, bar);
  while (!heading.empty()) spell.classes.emplace_back(take(heading, " "));

  std::string_view facts = take(paragraph, "\n");
  spell.casting_time = take(facts, bar);
  spell.range = take(facts, bar);
  spell.duration = take(facts, bar);
  for (std::string_view tags = take(facts, bar); !tags.empty();) add_tag(spell, take(tags, " "));
  spell.damage_type = facts;

  take(paragraph, "> ");
  spell.numbers = read_numbers(take(paragraph, "\n"));

  spell.digest = paragraph;
  std::replace(spell.digest.begin(), spell.digest.end(), '\n', ' ');
  return spell;
}

std::vector<Spell> read_pages() {
  std::vector<Spell> spells;
  for (int level = 0; level <= highest_spell_level; ++level) {
    std::string_view page = trimmed(pages[level]);
    while (!page.empty()) spells.push_back(read_spell(take(page, "\n\n"), level));
  }
  return spells;
}

}  // namespace

const std::vector<Spell>& built_in_spells() {
  static const std::vector<Spell> spells = read_pages();
  return spells;
}

const Spell* find_built_in(std::string_view name) {
  // Play asks by a spell's own name, which spares the folding.
  static const auto by_name_and_key = [] {
    std::unordered_map<std::string, const Spell*> index;
    for (const Spell& spell : built_in_spells()) index[spell.name] = index[spell_key(spell.name)] = &spell;
    return index;
  }();
  const auto* found = find_in(by_name_and_key, std::string(name));
  if (found == nullptr) found = find_in(by_name_and_key, spell_key(name));
  return found ? *found : nullptr;
}

}  // namespace asterism
