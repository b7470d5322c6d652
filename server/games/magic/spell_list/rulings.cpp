#include "games/magic/spell_list/rulings.hpp"

#include "games/magic/spell_list/generator.hpp"
#include "games/magic/spell_list/steps.hpp"

namespace asterism {

void make_spell_list(Decision& decision) {
  decision.record(ListWritten{{.all_entries = generate(decision.chance()).entries}});
}

void remember_ruling(Decision& decision, const Asterism& asterism, const std::optional<Spell>& spell) {
  ListEntry entry = list_of(decision).entries.at(asterism);
  put_spell(entry, spell ? spell->name : "");
  entry.exempt = spell && SpellLimits(list_of(decision)).bar_on(spell->name);
  entry.fizzle = !spell;
  entry.edited = true;
  const ListStep step{{decision.chance().token()},
                      text("ruling ", spell ? spell->name : "a fizzle", " at a reveal")};
  decision.record(ListWritten{{.entries = {{asterism, entry}}}, step});
}

}  // namespace asterism
