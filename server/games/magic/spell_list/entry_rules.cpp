// Changes to what the asterisms cast.
#include "base/limits.hpp"
#include "games/magic/spell_list/changes.hpp"
#include "games/magic/spell_list/commands.hpp"
#include "games/magic/spell_list/generator.hpp"
#include "games/magic/spell_list/steps.hpp"
#include "games/magic/spell_list/taught.hpp"

namespace asterism {
namespace {

std::string entries_counted(std::size_t count) {
  return counted(static_cast<long>(count), "entry", "entries");
}

ListEntry edited(ListEntry entry, const EditList& edit, const Catalogue& catalogue) {
  if (edit.spell) {
    put_spell(entry, trimmed(*edit.spell).empty() ? "" : checked_spell_name(catalogue, *edit.spell));
    entry.fizzle = false;
  }
  if (edit.fizzle) entry.fizzle = *edit.fizzle;
  require(!entry.fizzle || !edit.spell || entry.spell.empty(), Code::bad_request,
          "Name a spell or rule a fizzle, not both.");
  if (entry.fizzle) put_spell(entry, "");
  if (edit.exempt) entry.exempt = *edit.exempt && !entry.spell.empty();
  if (edit.inverted) entry.inverted = *edit.inverted;
  if (edit.note) entry.note = checked_passage(*edit.note, "A note", limits::note);
  entry.edited = true;
  return entry;
}

}  // namespace

void decide(Decision& decision, const EditList& command) {
  require(!command.asterisms.empty(), Code::bad_request, "Name at least one asterism to edit.");
  SpellList list = list_of(decision);
  for (const Asterism asterism : command.asterisms) {
    list.entries.set(asterism, edited(list.entries.at(checked_asterism(asterism)), command, list.catalogue));
  }
  const Asterism first = command.asterisms.front();
  const std::string what = command.asterisms.size() == 1
                               ? text(Cards{first.focus, first.fulcrum, first.cathexis})
                               : entries_counted(command.asterisms.size());
  rewrite(decision, with_own_changes(decision.before(), list), {.text = text("editing ", what)},
          "The DM edits the spell list.");
}

void decide(Decision& decision, const RepurposeFamily& command) {
  const Family family = checked_family(command.family);
  const AsterismSet named = taught_in(decision.before()).named;
  require(named.count_in(family) < rank::king, Code::illegal_move,
          "Your players have discovered that whole family. Edit its entries one by one instead.");
  SpellList list =
      repurposed(list_of(decision), family, command.purpose, command.element, named, decision.chance());
  for (const Asterism asterism : members(family)) {
    // The spells are new, but the DM's marks are on the cards.
    ListEntry entry = list_of(decision).entries.at(asterism);
    put_spell(entry, std::string(list.entries.spell_at(asterism)));
    entry.edited = true;
    list.entries.set(asterism, entry);
  }
  rewrite(decision, with_own_changes(decision.before(), list),
          {.text = text("making a family ", name_of(command.purpose))}, "The DM edits the spell list.");
}

void decide(Decision& decision, const CapLevel& command) {
  const std::string what = command.level == highest_spell_level
                               ? "lifting the level cap"
                               : text("capping spells at level ", command.level);
  rewrite(decision, list_after(decision.before(), command), {.text = what}, "The DM changes the level cap.");
}

void decide(Decision& decision, const RegenerateList& command) {
  SpellList list = list_of(decision);
  list.tuning.temper = command.temper.value_or(list.tuning.temper);
  list.tuning.own_spells_only = command.own_spells_only.value_or(list.tuning.own_spells_only);
  const Taught taught = taught_in(decision.before());
  AsterismSet kept = taught.named;
  if (!command.discard_edits.value_or(false)) kept |= list.entries.edited();
  require(
      kept.size() < asterism_count, Code::illegal_move,
      "Every entry is edited, imported or known, so none would change. Choose to replace your edits too.");
  std::map<Family, FamilyTheme> promised;
  for (const FamilyClaim& hint : taught.hints)
    promised[hint.family] = {hint.purpose, usual_aim(hint.purpose), hint.element};
  rewrite(decision,
          with_taught_kept(regenerate(list, kept, decision.chance(), promised), list_of(decision), taught),
          {.text = "regenerating the list", .spares_known = true}, "The DM regenerates the spell list.");
}

void decide(Decision& decision, const ImportList& command) {
  rewrite(decision, list_after(decision.before(), command),
          {.text = text("importing ", entries_counted(command.entries.size()))},
          "The DM imports a spell list.");
}

}  // namespace asterism
