// Journals and hints, as each seat may read them. Wherever a query leaves `character` out, it reads
// what the whole party knows.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/magic/core/cast.hpp"
#include "games/magic/journal/view_entries.hpp"
#include "games/magic/lore/view.hpp"

namespace asterism {

/// The entries last added to come first; within one family, they go by rank.
struct JournalQuery {
  static constexpr std::string_view type = "journal";
  static constexpr Who who = Who::anyone;
  using Answer = JournalPage;
  std::optional<CharacterId> character;
  std::optional<std::string> search;  ///< words that must all occur
  std::optional<Family> family;
  std::optional<int> skip;
  ASTERISM_SHOWN(character, search, family, skip)
};

/// How something is known, the surest first.
ASTERISM_ENUM(KnownFrom, journal, lore, guess)

struct FamilyKnown {
  Family family;
  std::vector<int> ranks;  ///< that have been seen
  std::string label;       ///< a spell, a purpose or a guess
  KnownFrom source = KnownFrom::guess;
  ASTERISM_SHOWN(family, ranks, label, source)
};

struct FamiliesKnown {
  std::vector<FamilyKnown> families;
  ASTERISM_SHOWN(families)
};

struct FamiliesQuery {
  static constexpr std::string_view type = "journal.families";
  static constexpr Who who = Who::anyone;
  using Answer = FamiliesKnown;
  std::optional<CharacterId> character;
  ASTERISM_SHOWN(character)
};

/// One thing that is known, or guessed. From a journal and without a spell, it is a fizzle.
struct Hint {
  KnownFrom source = KnownFrom::journal;
  std::optional<Card> focus;
  std::optional<Card> fulcrum;
  std::optional<Suit> suit;  ///< for a whole family
  std::optional<Card> cathexis;
  std::optional<std::string> spell;
  std::optional<Purpose> purpose;
  std::optional<std::string> guess;
  std::optional<Laying> laying;  ///< if the cards are held; for a family, with its lowest rank
  std::optional<bool>
      glimpsed;  ///< it was seen cast, unnamed; unless someone has guessed, `guess` says by whom
  ASTERISM_SHOWN(source, focus, fulcrum, suit, cathexis, spell, purpose, guess, laying, glimpsed)
};

/// What a family in reach may be for, judged by what is known of it, and of its fulcrum and suit elsewhere.
struct Lead {
  Family family;
  Purpose purpose = Purpose::harm;
  int agreeing = 0;  ///< spells and clues that have this purpose
  int known = 0;     ///< and those that have any
  Laying laying;     ///< with its lowest rank that is not known
  ASTERISM_SHOWN(family, purpose, agreeing, known, laying)
};

struct OneCardAway {
  Hint hint;
  Corner lacks = Corner::fulcrum;
  ASTERISM_SHOWN(hint, lacks)
};

struct HintList {
  std::vector<Hint> hints;
  std::vector<Lead> leads;  ///< the surest first
  std::vector<OneCardAway> one_away;
  ASTERISM_SHOWN(hints, leads, one_away)
};

/// What a character knows of the cards they hold, and of near misses. It never reads the spell list.
struct HintsQuery {
  static constexpr std::string_view type = "hints";
  static constexpr Who who = Who::player;
  using Answer = HintList;
  CharacterId character;
  std::optional<Source> source;  ///< the hand, unless given
  std::optional<Cards> cards;    ///< real ones that are laid, which count in place of a hand
  std::optional<Card> with;      ///< a borrowed card, which every laying then uses
  ASTERISM_SHOWN(character, source, cards, with)
};

struct CardMeaning {
  Card card;
  std::string_view keywords;
  std::string_view sentence;
  ASTERISM_SHOWN(card, keywords, sentence)
};

struct CardMeanings {
  std::vector<CardMeaning> cards;
  ASTERISM_SHOWN(cards)
};

struct MeaningsQuery {
  static constexpr std::string_view type = "meanings";
  static constexpr Who who = Who::anyone;
  using Answer = CardMeanings;
  ASTERISM_SHOWN()
};

using JournalQueries = TypeList<JournalQuery, FamiliesQuery, HintsQuery, MeaningsQuery>;

JournalPage answer(const Viewer& viewer, const DocumentStore& documents, const JournalQuery& query);
FamiliesKnown answer(const Viewer& viewer, const DocumentStore& documents, const FamiliesQuery& query);
HintList answer(const Viewer& viewer, const DocumentStore& documents, const HintsQuery& query);
CardMeanings answer(const Viewer& viewer, const DocumentStore& documents, const MeaningsQuery& query);

}  // namespace asterism
