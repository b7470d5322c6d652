// Fragments of the spell list, written as a page that a caster might have found.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <vector>

#include "cards/chance.hpp"
#include "games/magic/knowledge/claim.hpp"

namespace asterism {

/// Who wrote a page: one of the eight classes, or a stranger of none.
ASTERISM_ENUM(LoreVoice, bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard, stranger)

struct Clue {
  std::string text;
  std::optional<Claim> claim;  ///< none for a line that is only words
  ASTERISM_SHOWN(text, claim)
};

/// A page as the DM sees it. Its claims hold the missing cards, so a player gets a `ReadPage` instead.
struct LorePage {
  LoreVoice voice = LoreVoice::stranger;
  std::string title;
  std::string opening;
  std::vector<Clue> clues;
  std::string closing;
  ASTERISM_SHOWN(voice, title, opening, clues, closing)
};

/// Plainly and with no card missing, for the DM: "the Hermit, Strength and any Wand will do harm".
std::string plain_words(const Claim& claim);

/// A claim in a voice. Each `turn` picks another of the voice's turns of phrase.
Clue word_clue(const Claim& claim, LoreVoice voice, std::size_t turn);

struct LoreReader {
  LoreVoice voice = LoreVoice::stranger;
  Cards innate;                    ///< the page dwells on these foci
  std::vector<Asterism> castable;  ///< from the reader's hand
};

/// Hints at families, then a few whole asterisms, then a few with a card missing; all of them true.
/// If the reader's hand can cast a spell, one whole asterism fits it.
LorePage compose_lore(const SpellList& list, const LoreReader& reader, Chance& chance);

}  // namespace asterism
