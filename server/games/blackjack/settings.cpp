#include "games/blackjack/settings.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "base/refusal.hpp"

namespace asterism {
namespace {

void tidy_dire_majors(Cards& cards) {
  for (const Card card : cards) {
    require(card.is_major() && card != Major::fool, Code::bad_request,
            "A critical failure can be any major but the Fool, so not ", card, ".");
  }
  std::sort(cards.begin(), cards.end());
  cards.erase(std::unique(cards.begin(), cards.end()), cards.end());
}

void tidy_themes(std::map<Suit, std::string>& themes) {
  std::erase_if(themes, [](const auto& theme) { return trimmed(theme.second).empty(); });
  for (auto& [suit, theme] : themes) theme = checked_line(theme, "A theme", limits::target);
}

}  // namespace

void BlackjackSettings::tidy() {
  tidy_dire_majors(dire_majors);
  tidy_themes(themes);
}

}  // namespace asterism
