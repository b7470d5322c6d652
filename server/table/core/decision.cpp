#include "table/core/decision.hpp"

namespace asterism {

const Character& Decision::character(const CharacterId& id) const {
  return viewer().character(id);
}

const Character& Decision::own_character(const CharacterId& id) const {
  const Character& found = character(id);
  require(is_dm() || found.seat == seat_.id, Code::forbidden, found.name(), " is not your character.");
  return found;
}

std::vector<Character> Decision::characters() const {
  std::vector<Character> in_play;
  for (const Character& character : roster().characters) {
    if (is_in_play(character.id)) in_play.push_back(character);
  }
  return in_play;
}

Audience Decision::keepers_of(const Character& character) const {
  return is_hidden(character.id) ? dm_alone() : dm_and(roster().seat(character.seat));
}

Audience Decision::onlookers_of(const Character& character) const {
  return is_hidden(character.id) ? dm_alone() : everyone();
}

void Decision::announce(Audience audience, std::string text, AnyNews news) {
  Announcement announcement;
  announcement.push_back({std::move(audience), std::move(text), std::move(news)});
  announce(std::move(announcement));
}

}  // namespace asterism
