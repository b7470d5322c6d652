#include "games/magic/lore/blots.hpp"

#include "games/magic/lore/voices.hpp"

namespace asterism {
namespace {

constexpr std::string_view blot = "[blotted out]";

bool is_a_caption(std::string_view bracket) {
  for (const std::string_view name : all_names<LoreVoice>()) {
    if (phrasebook_of(*named<LoreVoice>(name)).blot == bracket) return true;
  }
  return false;
}

/// From the opening bracket that `words` starts with to its match.
std::string_view bracket_at(std::string_view words) {
  int depth = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at] == '[') ++depth;
    if (words[at] == ']' && --depth == 0) return words.substr(0, at + 1);
  }
  return words;
}

}  // namespace

std::string blotted(std::string_view words, std::string_view spell) {
  std::string read;
  for (std::size_t open = words.find('['); open != std::string_view::npos; open = words.find('[')) {
    const std::string_view bracket = bracket_at(words.substr(open));
    const bool stays = is_a_caption(bracket) || spell.find(bracket) != std::string_view::npos;
    read.append(words.substr(0, open)).append(stays ? bracket : blot);
    words.remove_prefix(open + bracket.size());
  }
  return read.append(words);
}

}  // namespace asterism
