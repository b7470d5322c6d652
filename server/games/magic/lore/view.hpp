// Pages of lore: as their holders read them, and as the DM edits them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/magic/lore/documents.hpp"
#include "table/core/documents.hpp"
#include "table/core/game.hpp"
#include "table/core/viewer.hpp"

namespace asterism {

/// A clue with only what its words give away. A missing card is not here.
struct KnownClue {
  std::string text;
  std::optional<Card> focus;
  std::optional<Card> fulcrum;
  std::optional<Suit> suit;  ///< for a whole family
  std::optional<Card> cathexis;
  std::optional<std::string> spell;
  std::optional<Purpose> purpose;
  ASTERISM_SHOWN(text, focus, fulcrum, suit, cathexis, spell, purpose)

  /// None if a card is missing, or the clue is only words.
  std::optional<Subject> subject() const;
};

struct ReadPage {
  LoreId id;
  LoreVoice voice = LoreVoice::stranger;
  std::string title;
  std::string opening;
  std::vector<KnownClue> clues;
  std::string closing;
  bool party = false;  ///< everyone has it
  ASTERISM_SHOWN(id, voice, title, opening, clues, closing, party)
};

struct ReadPages {
  std::vector<ReadPage> pages;  ///< the newest first
  ASTERISM_SHOWN(pages)
};

struct LoreQuery {
  static constexpr std::string_view type = "lore";
  static constexpr Who who = Who::anyone;
  using Answer = ReadPages;
  std::optional<CharacterId> character;
  ASTERISM_SHOWN(character)
};

struct DeskClue {
  std::string text;
  std::optional<Claim> claim;
  std::optional<std::string> truth;  ///< the claim in plain words, with no card missing
  bool untrue = false;               ///< the list has changed under it
  ASTERISM_SHOWN(text, claim, truth, untrue)
};

struct DeskPage {
  ReadPage page;
  ReadPage read;  ///< as its holders read it, without what is in brackets
  std::vector<DeskClue> clues;
  std::vector<CharacterId> holders;  ///< those in play
  ASTERISM_SHOWN(page, read, clues, holders)
};

struct LoreDesk {
  std::vector<DeskPage> pages;  ///< the oldest first
  ASTERISM_SHOWN(pages)
};

struct LoreDeskQuery {
  static constexpr std::string_view type = "lore.desk";
  static constexpr Who who = Who::dm;
  using Answer = LoreDesk;
  ASTERISM_SHOWN()
};

/// Words a true clue, for the DM to add to a page.
struct ClueQuery {
  static constexpr std::string_view type = "lore.clue";
  static constexpr Who who = Who::dm;
  using Answer = DeskClue;
  Subject subject;
  std::optional<Corner> missing;
  LoreVoice voice = LoreVoice::stranger;
  std::optional<int> turn;  ///< each number gives another turn of phrase
  ASTERISM_SHOWN(subject, missing, voice, turn)
};

using LoreQueries = TypeList<LoreQuery, LoreDeskQuery, ClueQuery>;

/// Whose knowledge a query may read: a character whose secrets this seat keeps, its own departed, or else the
/// party.
CharacterId reader_of(const Viewer& viewer, const std::optional<CharacterId>& character);

/// `reader` comes from `reader_of`.
std::vector<ReadPage> pages_open_to(const CharacterId& reader, const Knowledge& knowledge,
                                    const DocumentStore& documents);

ReadPages answer(const Viewer& viewer, const DocumentStore& documents, const LoreQuery& query);
LoreDesk answer(const Viewer& viewer, const DocumentStore& documents, const LoreDeskQuery& query);
DeskClue answer(const Viewer& viewer, const DocumentStore& documents, const ClueQuery& query);

}  // namespace asterism
