#include <array>
#include <map>

#include "base/text.hpp"
#include "games/magic/lore/page.hpp"
#include "games/magic/lore/voices.hpp"

namespace asterism {
namespace {

using Blanks = std::map<std::string_view, std::string>;

/// One wording for each purpose, so that two pages that mean the same say the same.
std::string deed_of(Purpose purpose) {
  switch (purpose) {
    case Purpose::harm: return "do harm";
    case Purpose::hinder: return "hinder a foe";
    case Purpose::beguile: return "beguile the mind";
    case Purpose::mend: return "mend";
    case Purpose::ward: return "ward off danger";
    case Purpose::empower: return "lend power";
    case Purpose::reveal: return "reveal what is hidden";
    case Purpose::move: return "move things from their place";
    case Purpose::summon: return "summon aid";
    case Purpose::shape: return "reshape the world";
    case Purpose::veil: return "veil the truth";
  }
  return {};
}

std::string substance_of(Element element) {
  if (element == Element::mind) return "thought";
  if (element == Element::nature) return "wild growth";
  return std::string(name_of(element));
}

Blanks blanks_of(const FamilyClaim& claim) {
  const std::string suits = capitalised(std::string(name_of(claim.family.suit)));
  return {{"focus", text(claim.family.focus)},
          {"fulcrum", text(claim.family.fulcrum)},
          {"suits", suits},
          {"suit", suits.substr(0, suits.size() - 1)},
          {"do", deed_of(claim.purpose)},
          {"element", claim.element ? substance_of(*claim.element) : ""}};
}

Blanks blanks_of(const SpellClaim& claim, std::string_view blot) {
  std::vector<std::string> cards;
  cards.reserve(all_corners.size());
  for (const Corner corner : all_corners) {
    cards.push_back(corner == claim.missing ? std::string(blot) : text(claim.asterism[corner]));
  }
  return {{"cards", listed(cards)}, {"spell", claim.spell}};
}

/// Fills the blanks in one pass, so that braces in a spell's name stay as they are.
std::string filled(std::string_view phrase, const Blanks& blanks) {
  std::string words;
  for (std::size_t open = phrase.find('{'); open != std::string_view::npos; open = phrase.find('{')) {
    const std::size_t close = phrase.find('}', open);
    words += phrase.substr(0, open);
    const bool opens_sentence = words.empty() || words.ends_with(". ") || words.ends_with("! ");
    const std::string& filling = blanks.at(phrase.substr(open + 1, close - open - 1));
    words += opens_sentence ? capitalised(filling) : filling;
    phrase.remove_prefix(close + 1);
  }
  return words.append(phrase);
}

template <std::size_t Count>
std::string_view in_turn(const std::array<std::string_view, Count>& phrases, std::size_t turn) {
  return phrases.at(turn % Count);
}

}  // namespace

Clue word_clue(const Claim& claim, LoreVoice voice, std::size_t turn) {
  const Phrasebook& book = phrasebook_of(voice);
  if (const auto* hint = std::get_if<FamilyClaim>(&claim)) {
    std::string phrase(in_turn(book.family, turn));
    if (hint->element) phrase += text(" ", in_turn(book.element, turn));
    return {filled(phrase, blanks_of(*hint)), claim};
  }
  const auto& named = std::get<SpellClaim>(claim);
  const std::string_view phrase = named.missing ? in_turn(book.torn, turn) : in_turn(book.whole, turn);
  return {filled(phrase, blanks_of(named, book.blot)), claim};
}

std::string plain_words(const Claim& claim) {
  if (const auto* hint = std::get_if<FamilyClaim>(&claim)) {
    const Blanks blanks = blanks_of(*hint);
    return text(hint->family.focus, ", ", hint->family.fulcrum, " and any ", blanks.at("suit"), " will ",
                blanks.at("do"), hint->element ? ", often with " : "", blanks.at("element"));
  }
  const auto& [asterism, spell, missing] = std::get<SpellClaim>(claim);
  return text(Cards{asterism.focus, asterism.fulcrum, asterism.cathexis}, " cast ", spell);
}

}  // namespace asterism
