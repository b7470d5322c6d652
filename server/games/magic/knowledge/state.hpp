// Who has learned what. It is never undone.
//
// This is only an index, so that it stays small: the words of journals and lore are documents, kept on disk.
#pragma once

#include <boost/container/flat_set.hpp>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/shared_list.hpp"
#include "games/magic/knowledge/claim.hpp"
#include "games/magic/knowledge/subject.hpp"
#include "table/core/sheet.hpp"

namespace asterism {

using LoreId = Id<struct LoreTag>;

/// The party keeps a journal too, under an id that no character has. Everyone may read it.
constexpr CharacterId the_party() {
  return {"party"};
}

struct JournalIndex {
  AsterismSet seen;   ///< whose spell, or fizzle, is written there
  AsterismSet noted;  ///< guessed at; a note on a family counts for all 14
  ASTERISM_STORED(seen, noted)
};

struct LoreIndex {
  LoreId id;
  std::string title;
  std::vector<Claim> claims;
  std::set<CharacterId> holders;  ///< may include the party
  ASTERISM_STORED(id, title, claims, holders)

  bool is_open_to(const CharacterId& reader) const {
    return holders.contains(reader) || holders.contains(the_party());
  }
};

struct Knowledge {
  /// Only grows, and so puts the lines of all journals in order. It is never sent.
  std::int64_t lines = 0;
  std::map<CharacterId, JournalIndex> journals;
  SharedList<LoreIndex> lore;                        ///< the oldest first
  boost::container::flat_set<CharacterId> schooled;  ///< have had their starting lore
  AsterismSet glimpsed;  ///< that the party has watched being cast, and heard no name for
  ASTERISM_STORED(lines, journals, lore, schooled, glimpsed)

  /// In the reader's own journal or the party's.
  bool has_seen(const CharacterId& reader, Asterism asterism) const;
};

struct JournalWritten {
  static constexpr std::string_view type = "journal.written";
  CharacterId keeper;
  Subject subject;
  bool seen = false;  ///< it says what the asterism did, and is no mere note
  ASTERISM_STORED(keeper, subject, seen)

  void apply_to(Knowledge& knowledge) const;
};

struct AsterismGlimpsed {
  static constexpr std::string_view type = "asterism.glimpsed";
  Asterism asterism;
  ASTERISM_STORED(asterism)

  void apply_to(Knowledge& knowledge) const;
};

struct LorePut {
  static constexpr std::string_view type = "lore.put";
  LoreIndex page;
  ASTERISM_STORED(page)

  void apply_to(Knowledge& knowledge) const;
};

struct LoreErased {
  static constexpr std::string_view type = "lore.erased";
  LoreId page;
  ASTERISM_STORED(page)

  void apply_to(Knowledge& knowledge) const;
};

struct CasterSchooled {
  static constexpr std::string_view type = "caster.schooled";
  CharacterId character;
  ASTERISM_STORED(character)

  void apply_to(Knowledge& knowledge) const;
};

using KnowledgeEvents = TypeList<JournalWritten, AsterismGlimpsed, LorePut, LoreErased, CasterSchooled>;

}  // namespace asterism
