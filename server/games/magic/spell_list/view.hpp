// The DM's console. The list is too large for the view, so all of it is read by queries, and by the DM alone.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/magic/spells/spellbook.hpp"
#include "table/core/documents.hpp"
#include "table/core/game.hpp"
#include "table/core/viewer.hpp"

namespace asterism {

/// Each count is of entries, but for `own_spells`.
struct ListOverview {
  ListTuning tuning;
  std::optional<ListStep> undo;  ///< the latest step
  int spells = 0;
  int gaps = 0;
  int edited = 0;
  int discovered = 0;
  int known = 0;  ///< by name, from a journal or from lore
  int kept = 0;   ///< known or edited
  int own_spells = 0;
  std::optional<int> party_cap;  ///< while it keeps any level out
  ASTERISM_SHOWN(tuning, undo, spells, gaps, edited, discovered, known, kept, own_spells, party_cap)
};

struct ListOverviewQuery {
  static constexpr std::string_view type = "list.overview";
  static constexpr Who who = Who::dm;
  using Answer = ListOverview;
  ASTERISM_SHOWN()
};

ASTERISM_ENUM(EntryKind, spell, fizzle, gap)

struct RankSummary {
  EntryKind kind = EntryKind::gap;
  std::optional<int> level;
  std::optional<Purpose> purpose;
  bool discovered = false;
  ASTERISM_SHOWN(kind, level, purpose, discovered)
};

struct FamilySummary {
  Family family;
  std::optional<Purpose> purpose;
  std::optional<Element> element;
  std::vector<RankSummary> ranks;  ///< from ace to king
  ASTERISM_SHOWN(family, purpose, element, ranks)
};

struct FocusGrid {
  Card focus;
  std::vector<FamilySummary> families;  ///< by fulcrum, then suit
  std::string tradition;                ///< a sentence on where a generated list finds this focus's spells
  ASTERISM_SHOWN(focus, families, tradition)
};

struct FocusQuery {
  static constexpr std::string_view type = "list.focus";
  static constexpr Who who = Who::dm;
  using Answer = FocusGrid;
  Card focus;
  ASTERISM_SHOWN(focus)
};

/// Enough of a spell for one line. A whole one may run to pages.
struct SpellBrief {
  std::string name;
  std::optional<int> level;
  std::string school;
  std::optional<Purpose> purpose;
  ASTERISM_SHOWN(name, level, school, purpose)
};

struct EntryDetails {
  Asterism asterism;
  std::optional<SpellBrief> spell;  ///< what it casts now
  bool fizzle = false;
  std::string listed;      ///< the name in the list, if any
  bool capped = false;     ///< the level cap keeps it from casting that
  std::optional<Bar> bar;  ///< on the listed spell, whether or not it holds here
  bool exempt = false;
  bool taught = false;  ///< it casts its spell because players were taught so
  Corners inverted;
  std::string note;
  bool edited = false;
  bool discovered = false;
  bool in_lore = false;  ///< and not yet discovered
  ASTERISM_SHOWN(asterism, spell, fizzle, listed, capped, bar, exempt, taught, inverted, note, edited,
                 discovered, in_lore)
};

struct FamilyDetails {
  Family family;
  std::optional<Purpose> purpose;
  std::optional<Element> element;
  std::vector<EntryDetails> entries;  ///< from ace to king
  ASTERISM_SHOWN(family, purpose, element, entries)
};

struct FamilyQuery {
  static constexpr std::string_view type = "list.family";
  static constexpr Who who = Who::dm;
  using Answer = FamilyDetails;
  Family family;
  ASTERISM_SHOWN(family)
};

/// Each has the most dangerous first, then gaps, then fizzles. Stand-ins for innate arcana count.
struct CastingOptions {
  std::vector<EntryDetails> hand;
  std::vector<EntryDetails> satchel;
  ASTERISM_SHOWN(hand, satchel)
};

struct HandQuery {
  static constexpr std::string_view type = "list.hand";
  static constexpr Who who = Who::dm;
  using Answer = CastingOptions;
  CharacterId character;
  ASTERISM_SHOWN(character)
};

/// `changed` is the DM's version of a built-in spell; `named` is homebrew that is only a name in the list.
ASTERISM_ENUM(SpellOrigin, built_in, changed, own, named)

struct CatalogueLine {
  SpellBrief spell;
  std::vector<std::string> classes;
  SpellOrigin origin = SpellOrigin::built_in;
  bool banned = false;
  int uses = 0;  ///< entries that name it
  ASTERISM_SHOWN(spell, classes, origin, banned, uses)
};

struct CatalogueLines {
  std::vector<CatalogueLine> spells;  ///< by name
  ASTERISM_SHOWN(spells)
};

struct CatalogueQuery {
  static constexpr std::string_view type = "list.catalogue";
  static constexpr Who who = Who::dm;
  using Answer = CatalogueLines;
  ASTERISM_SHOWN()
};

struct SpellPlace {
  Asterism asterism;
  bool discovered = false;
  ASTERISM_SHOWN(asterism, discovered)
};

struct SpellDetails {
  Spell spell;
  SpellOrigin origin = SpellOrigin::built_in;
  bool banned = false;
  bool capped = false;                ///< it is above the level cap
  std::vector<SpellPlace> asterisms;  ///< those that cast it now
  std::optional<Bar> bar;
  ASTERISM_SHOWN(spell, origin, banned, capped, asterisms, bar)
};

struct SpellQuery {
  static constexpr std::string_view type = "list.spell";
  static constexpr Who who = Who::dm;
  using Answer = SpellDetails;
  std::string name;
  ASTERISM_SHOWN(name)
};

/// Each has a sentence for each clue or discovery that a change would make false.
struct ListPreview {
  std::vector<std::string> made_false;
  std::vector<std::string> with_known_too;
  ASTERISM_SHOWN(made_false, with_known_too)
};

/// Of a new cap, a ban or its lifting, or with none of those, of the list's undo.
struct ListPreviewQuery {
  static constexpr std::string_view type = "list.preview";
  static constexpr Who who = Who::dm;
  using Answer = ListPreview;
  std::optional<int> cap;
  std::optional<std::string> ban;
  std::optional<std::string> unban;
  ASTERISM_SHOWN(cap, ban, unban)
};

using SpellbookQueries = TypeList<ListPreviewQuery, ListOverviewQuery, FocusQuery, FamilyQuery, HandQuery,
                                  CatalogueQuery, SpellQuery>;

ListPreview answer(const Viewer& viewer, const DocumentStore& documents, const ListPreviewQuery& query);
ListOverview answer(const Viewer& viewer, const DocumentStore& documents, const ListOverviewQuery& query);
FocusGrid answer(const Viewer& viewer, const DocumentStore& documents, const FocusQuery& query);
FamilyDetails answer(const Viewer& viewer, const DocumentStore& documents, const FamilyQuery& query);
CastingOptions answer(const Viewer& viewer, const DocumentStore& documents, const HandQuery& query);
CatalogueLines answer(const Viewer& viewer, const DocumentStore& documents, const CatalogueQuery& query);
SpellDetails answer(const Viewer& viewer, const DocumentStore& documents, const SpellQuery& query);

/// The one way from a viewer to the list. It refuses anyone but the DM.
const SpellList& list_seen_by(const Viewer& viewer);
SpellBrief brief_of(const Spell& spell);

}  // namespace asterism
