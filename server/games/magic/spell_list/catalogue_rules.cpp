// Changes to the spells themselves.
#include "games/magic/spell_list/changes.hpp"
#include "games/magic/spell_list/commands.hpp"
#include "games/magic/spell_list/generator.hpp"
#include "games/magic/spell_list/steps.hpp"
#include "games/magic/spell_list/taught.hpp"
#include "games/magic/spells/built_in.hpp"
#include "games/magic/spells/guess.hpp"

namespace asterism {
namespace {

constexpr const char* catalogue_news = "The DM edits the spell catalogue.";

void hand_over(SpellList& list, const std::string& old_name, const std::string& new_name) {
  const std::string old_key = list.catalogue.identity_of(old_name);
  for (std::size_t index = 0; index < asterism_count; ++index) {
    ListEntry entry = list.entries.at(Asterism::at(index));
    for (std::string* name : {&entry.spell, &entry.taught}) {
      if (!name->empty() && list.catalogue.identity_of(*name) == old_key) *name = new_name;
    }
    list.entries.set(Asterism::at(index), entry);
  }
  if (lift_ban(list, old_name)) {
    list.tuning.banned.push_back(new_name);
    // The original is still in the catalogue.
    if (find_built_in(old_name) != nullptr && spell_key(new_name) != spell_key(old_name))
      list.tuning.banned.push_back(old_name);
  }
  if (const Spell* old = list.catalogue.find_own(old_name)) list.catalogue.erase(old->name);
}

}  // namespace

void decide(Decision& decision, const WriteSpell& command) {
  const Spell spell = with_blanks_guessed(checked_spell(command.spell.applied_to({})));
  SpellList list = list_of(decision);
  const bool keeps_its_name = command.replaces && list.catalogue.identity_of(*command.replaces) ==
                                                      list.catalogue.identity_of(spell.name);
  require(keeps_its_name || !list.catalogue.find(spell.name), Code::illegal_move,
          "There is already a spell called ", spell.name, ". Edit that one, or pick another name.");
  if (command.replaces) hand_over(list, *command.replaces, spell.name);
  // What was taught follows the new name, and is judged by the old spell's level.
  SpellList renamed = list;
  if (const Spell* old = list_of(decision).catalogue.find(command.replaces.value_or(""))) {
    Spell same = *old;
    same.name = spell.name;
    renamed.catalogue.write(same);
  }
  list.catalogue.write(spell);
  rewrite(decision, with_taught_kept(list, renamed, taught_in(decision.before())),
          {.text = text("writing ", spell.name)}, catalogue_news);
}

void decide(Decision& decision, const EraseSpell& command) {
  SpellList list = list_of(decision);
  const std::string name = checked_spell_name(list.catalogue, command.name);
  require(list.catalogue.find_own(name) != nullptr, Code::not_found, name,
          " is not a spell of your own. To be rid of it, ban it.");
  list.catalogue.erase(name);
  rewrite(decision, with_own_changes(decision.before(), list), {.text = text("erasing ", name)},
          catalogue_news);
}

void decide(Decision& decision, const BanSpell& command) {
  const SpellList list = list_after(decision.before(), command);
  const std::string name = checked_spell_name(list.catalogue, command.name);
  if (!command.banned)
    return rewrite(decision, list, {.text = text("lifting the ban on ", name)}, catalogue_news);
  rewrite(decision, list,
          {.text = text("banning ", name), .spares_known = !command.known_too.value_or(false)},
          "The DM bans a spell.");
}

void decide(Decision& decision, const ImportCatalogue& command) {
  const std::string count = counted(static_cast<long>(command.spells.size()), "spell", "spells");
  rewrite(decision, list_after(decision.before(), command), {.text = text("importing ", count)},
          "The DM imports spells into the catalogue.");
}

}  // namespace asterism
