// The DM shapes the spell list. Each of these walks the whole list, so each is decided on a worker.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/magic/spells/import.hpp"
#include "games/magic/spells/spellbook.hpp"
#include "table/core/game.hpp"

namespace asterism {

/// Sets what it gives on each asterism, and leaves the rest.
struct EditList {
  static constexpr std::string_view type = "list.edit";
  static constexpr Who who = Who::dm;
  static constexpr bool slow = true;
  std::vector<Asterism> asterisms;
  std::optional<std::string> spell;  ///< a name; an empty one makes a gap
  std::optional<bool> fizzle;
  std::optional<Corners> inverted;
  std::optional<std::string> note;
  std::optional<bool> exempt;  ///< from the bans and the level cap
  ASTERISM_SHOWN(asterisms, spell, fizzle, inverted, note, exempt)
};

/// Draws new spells for a family, all but those known by name.
struct RepurposeFamily {
  static constexpr std::string_view type = "list.repurpose";
  static constexpr Who who = Who::dm;
  static constexpr bool slow = true;
  Family family;
  Purpose purpose = Purpose::harm;
  std::optional<Element> element;
  ASTERISM_SHOWN(family, purpose, element)
};

/// Adds homebrew to the catalogue. Only the name is needed.
struct WriteSpell {
  static constexpr std::string_view type = "list.write_spell";
  static constexpr Who who = Who::dm;
  static constexpr bool slow = true;
  Patch<Spell> spell;
  /// The spell that this rewrites. If the name is new, its entries follow.
  std::optional<std::string> replaces;
  ASTERISM_SHOWN(spell, replaces)
};

/// Its entries keep its name.
struct EraseSpell {
  static constexpr std::string_view type = "list.erase_spell";
  static constexpr Who who = Who::dm;
  static constexpr bool slow = true;
  std::string name;
  ASTERISM_SHOWN(name)
};

/// What players know by name keeps its spell, unless `known_too`.
struct BanSpell {
  static constexpr std::string_view type = "list.ban";
  static constexpr Who who = Who::dm;
  static constexpr bool slow = true;
  std::string name;
  bool banned = true;
  std::optional<bool> known_too;
  ASTERISM_SHOWN(name, banned, known_too)
};

/// Likewise.
struct CapLevel {
  static constexpr std::string_view type = "list.cap";
  static constexpr Who who = Who::dm;
  static constexpr bool slow = true;
  int level = highest_spell_level;  ///< 9 is no cap
  std::optional<bool> known_too;
  ASTERISM_SHOWN(level, known_too)
};

/// Entries that are known by name stay, and so do edited ones unless `discard_edits`.
struct RegenerateList {
  static constexpr std::string_view type = "list.regenerate";
  static constexpr Who who = Who::dm;
  static constexpr bool slow = true;
  std::optional<Temper> temper;
  std::optional<bool> own_spells_only;
  std::optional<bool> discard_edits;
  ASTERISM_SHOWN(temper, own_spells_only, discard_edits)
};

struct UndoListStep {
  static constexpr std::string_view type = "list.undo";
  static constexpr Who who = Who::dm;
  static constexpr bool slow = true;
  std::optional<ListStepId> step;  ///< refused unless this is still the latest
  ASTERISM_SHOWN(step)
};

struct ImportList {
  static constexpr std::string_view type = "list.import";
  static constexpr Who who = Who::dm;
  static constexpr bool slow = true;
  bool replace = true;
  std::vector<ImportedEntry> entries;
  ASTERISM_STORED(replace, entries)
};

struct ImportCatalogue {
  static constexpr std::string_view type = "list.import_catalogue";
  static constexpr Who who = Who::dm;
  static constexpr bool slow = true;
  bool replace = false;
  std::vector<Spell> spells;
  ASTERISM_STORED(replace, spells)
};

using SpellbookCommands = TypeList<EditList, RepurposeFamily, WriteSpell, EraseSpell, BanSpell, CapLevel,
                                   RegenerateList, UndoListStep>;
using UploadCommands = TypeList<ImportList, ImportCatalogue>;

void decide(Decision& decision, const EditList& command);
void decide(Decision& decision, const RepurposeFamily& command);
void decide(Decision& decision, const WriteSpell& command);
void decide(Decision& decision, const EraseSpell& command);
void decide(Decision& decision, const BanSpell& command);
void decide(Decision& decision, const CapLevel& command);
void decide(Decision& decision, const RegenerateList& command);
void decide(Decision& decision, const UndoListStep& command);
void decide(Decision& decision, const ImportList& command);
void decide(Decision& decision, const ImportCatalogue& command);

/// For the DM alone. Its sentence names no spell or card, since the chronicle may be on a shared screen.
struct ListChanged {
  static constexpr std::string_view type = "list.changed";
  static constexpr Topic topic = Topic::magic;
  ASTERISM_SHOWN()
};

using SpellbookNews = TypeList<ListChanged>;

}  // namespace asterism
