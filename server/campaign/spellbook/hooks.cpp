#include "campaign/spellbook/hooks.hpp"

#include "campaign/spellbook/steps.hpp"
#include "spells/generator.hpp"

namespace asterism {

void make_spell_list(Turn& turn) {
  turn.record(ListWritten{{.all_entries = generate(turn.chance()).entries}});
}

void remember_ruling(Turn& turn, const Asterism& asterism, const std::optional<Spell>& spell) {
  ListEntry entry = list_of(turn).entries.at(asterism);
  entry.spell = spell ? spell->name : "";
  entry.fizzle = !spell;
  entry.edited = true;
  const ListStep step{{turn.chance().token()},
                      text("ruling ", spell ? spell->name : "a fizzle", " at a reveal")};
  turn.record(ListWritten{{.entries = {{asterism, entry}}}, step});
}

}  // namespace asterism
