#include "table/core/decision.hpp"

namespace asterism {

const Character& Decision::character(const CharacterId& id) const {
  return viewer().character(id);
}

const Character& Decision::own_character(const CharacterId& id) const {
  const Character& found = character(id);
  require(viewer().keeps(found), Code::forbidden, found.name(), " is not your character.");
  return found;
}

const Character& Decision::character_in_own_right(const CharacterId& id) const {
  const Character& found = own_character(id);
  require(viewer().owns(found), Code::forbidden, "That is for ", found.name(),
          "'s own player to do, and not for a stand-in.");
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
  return is_hidden(character.id) ? dm_alone() : dm_and_players_of(character, roster());
}

Audience Decision::owners_of(const Character& character) const {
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
