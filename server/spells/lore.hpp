// Fragments of the spell list, written as a page that a caster might have found.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "spells/family.hpp"
#include "spells/spell_list.hpp"
#include "tarot/chance.hpp"

namespace asterism {

/// Who wrote a page: one of the eight classes, or a stranger of none.
ASTERISM_ENUM(LoreVoice, bard, cleric, druid, paladin, ranger, sorcerer, warlock, wizard, stranger)

/// "The Priestess, the Star and any Cup will mend." It is true if most of the family does.
struct FamilyClaim {
  static constexpr std::string_view type = "family";
  Family family;
  Purpose purpose = Purpose::harm;
  std::optional<Element> element;
  ASTERISM_SHOWN(family, purpose, element)
};

/// One asterism and its spell. A missing card is known only to the DM.
struct SpellClaim {
  static constexpr std::string_view type = "spell";
  Asterism asterism;
  std::string spell;
  std::optional<Corner> missing;
  ASTERISM_SHOWN(asterism, spell, missing)
};

using Claim = std::variant<FamilyClaim, SpellClaim>;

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

/// What the list says of a family, if more than half of its spells have one purpose.
std::optional<FamilyClaim> claim_about(const SpellList& list, Family family);
/// What the list says of an asterism, if it casts a spell.
std::optional<SpellClaim> claim_about(const SpellList& list, Asterism asterism);

bool is_true(const Claim& claim, const SpellList& list);
bool is_well_formed(const Claim& claim);
/// Adds every asterism that the claim speaks of.
void add_subjects(AsterismSet& asterisms, const Claim& claim);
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
