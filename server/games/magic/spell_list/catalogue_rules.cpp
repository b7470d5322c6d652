// Changes to the spells themselves.
#include "games/magic/spell_list/commands.hpp"
#include "games/magic/spell_list/generator.hpp"
#include "games/magic/spell_list/steps.hpp"
#include "games/magic/spells/guess.hpp"

namespace asterism {
namespace {

constexpr const char* catalogue_news = "The DM edits the spell catalogue.";

/// Says whether the spell was banned.
bool lift_ban(SpellList& list, std::string_view name) {
  const std::string key = list.catalogue.identity_of(name);
  return std::erase_if(list.tuning.banned, [&](const std::string& other) {
           return list.catalogue.identity_of(other) == key;
         }) > 0;
}

void hand_over(SpellList& list, const std::string& old_name, const std::string& new_name) {
  for (const Asterism asterism : entries_naming(list, {old_name})) {
    ListEntry entry = list.entries.at(asterism);
    entry.spell = new_name;
    list.entries.set(asterism, entry);
  }
  if (lift_ban(list, old_name)) list.tuning.banned.push_back(new_name);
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
  list.catalogue.write(spell);
  rewrite(decision, list, {.text = text("writing ", spell.name)}, catalogue_news);
}

void decide(Decision& decision, const EraseSpell& command) {
  SpellList list = list_of(decision);
  const std::string name = checked_spell_name(list.catalogue, command.name);
  require(list.catalogue.find_own(name) != nullptr, Code::not_found, name,
          " is not a spell of your own. To be rid of it, ban it.");
  list.catalogue.erase(name);
  rewrite(decision, list, {.text = text("erasing ", name)}, catalogue_news);
}

void decide(Decision& decision, const BanSpell& command) {
  SpellList list = list_of(decision);
  const std::string name = checked_spell_name(list.catalogue, command.name);
  require(lift_ban(list, name) != command.banned, Code::illegal_move, name,
          command.banned ? " is banned already." : " is not banned.");
  if (!command.banned)
    return rewrite(decision, list, {.text = text("lifting the ban on ", name)}, catalogue_news);

  require(list.catalogue.find(name) != nullptr || !entries_naming(list, {name}).empty(), Code::not_found,
          "There is no spell called ", name, ".");
  list.tuning.banned.push_back(name);
  rewrite(decision, without_banned(list, kept_asterisms(decision.before()), decision.chance()),
          {.text = text("banning ", name), .spares_known = true}, "The DM bans a spell.");
}

void decide(Decision& decision, const ImportCatalogue& command) {
  const std::string count = counted(static_cast<long>(command.spells.size()), "spell", "spells");
  rewrite(decision, with_spells(list_of(decision), command.spells, command.replace),
          {.text = text("importing ", count)}, "The DM imports spells into the catalogue.");
}

}  // namespace asterism
