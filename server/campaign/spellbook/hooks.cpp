#include "campaign/spellbook/hooks.hpp"
#include "campaign/turn.hpp"
#include "spells/generator.hpp"

namespace asterism {

Parts apply(Spellbook& spellbook, const ListChanged& event) {
  apply_change(spellbook.list, event.change);
  return Parts::spellbook;
}

void make_spell_list(Turn& turn) {
  turn.record(ListChanged{{.all_entries = generate(turn.chance()).entries}});
}

void remember_ruling(Turn& turn, const Asterism& asterism, const std::optional<Spell>& spell) {
  ListEntry entry = turn.state().spellbook.list.entries.at(asterism);
  entry.spell = spell ? spell->name : "";
  entry.fizzle = !spell;
  entry.edited = true;
  turn.record(ListChanged{{.entries = {{asterism, entry}}}});
}

}  // namespace asterism
