#include "games/magic/spell_list/pins.hpp"

#include "base/text.hpp"
#include "games/magic/knowledge/state.hpp"
#include "games/magic/lore/page.hpp"

namespace asterism {
namespace {

/// A spell's name, "a fizzle", or "a gap".
std::string result_of(const SpellList& list, Asterism asterism) {
  const Casting casting = casts_now(list, asterism);
  if (casting.spell) return casting.spell->name;
  return casting.fizzle ? "a fizzle" : "a gap";
}

}  // namespace

AsterismSet discovered_asterisms(const StateReader& state) {
  AsterismSet discovered;
  for (const auto& [keeper, journal] : state.get<Knowledge>().journals) discovered |= journal.seen;
  return discovered;
}

AsterismSet known_asterisms(const StateReader& state) {
  AsterismSet known = discovered_asterisms(state);
  for (const LoreIndex& page : state.get<Knowledge>().lore) {
    for (const Claim& claim : page.claims) add_subjects(known, claim);
  }
  return known;
}

std::vector<std::string> made_false_by(const StateReader& state, const SpellList& proposed) {
  const SpellList& list = state.get<Spellbook>().list;
  std::vector<std::string> sentences;
  for (const LoreIndex& page : state.get<Knowledge>().lore) {
    for (const Claim& claim : page.claims) {
      if (!is_true(claim, list) || is_true(claim, proposed)) continue;
      sentences.push_back(text(page.title, " says that ", plain_words(claim), "."));
    }
  }
  const AsterismSet discovered = discovered_asterisms(state);
  for (std::size_t index = 0; index < asterism_count; ++index) {
    const Asterism asterism = Asterism::at(index);
    if (!discovered.contains(asterism)) continue;
    const std::string now = result_of(list, asterism);
    const std::string then = result_of(proposed, asterism);
    if (spell_key(now) == spell_key(then)) continue;
    sentences.push_back(
        text("A journal holds ", Subject::of(asterism), ", where ", now, " would become ", then, "."));
  }
  return sentences;
}

}  // namespace asterism
