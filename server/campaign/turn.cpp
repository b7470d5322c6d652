#include "campaign/turn.hpp"

#include <utility>

#include "campaign/sight/viewer.hpp"

namespace asterism {

Turn::Turn(const State& state, const Seat& seat, Chance& chance)
    : state_(state), seat_(seat), chance_(chance) {
  entry_.id = {chance.token()};
  entry_.seat = seat.id;
  constexpr std::size_t usual_events = 3;
  entry_.events.reserve(usual_events);
}

const Character& Turn::character(const CharacterId& id) const {
  return Viewer(state_, seat_).character(id);
}

const Character& Turn::own_character(const CharacterId& id) const {
  const Character& found = character(id);
  require(is_dm() || found.seat == seat_.id, Code::forbidden, found.name(), " is not your character.");
  return found;
}

std::vector<Character> Turn::characters() const {
  std::vector<Character> in_play;
  for (const Character& character : roster().characters) {
    if (play().has(character.id)) in_play.push_back(character);
  }
  return in_play;
}

Audience Turn::keepers_of(const Character& character) const {
  return play().standing(character.id).hidden ? dm_alone() : dm_and(roster().seat(character.seat));
}

Audience Turn::onlookers_of(const Character& character) const {
  return play().standing(character.id).hidden ? dm_alone() : everyone();
}

void Turn::record(Event event) {
  std::visit(
      [&](const auto& change) {
        if constexpr (requires { apply(*play_, change); }) {
          if (!play_) play_ = state_.play;
          apply(*play_, change);
          entry_.undoable = true;
        } else if constexpr (requires { apply(*roster_, change); }) {
          if (!roster_) roster_ = state_.roster;
          apply(*roster_, change);
        }
      },
      event);
  entry_.events.push_back(std::move(event));
}

void Turn::announce(Audience audience, std::string text, News news) {
  entry_.announcements.emplace_back().push_back({std::move(audience), std::move(text), std::move(news)});
}

void Turn::announce(Announcement announcement) {
  entry_.announcements.push_back(std::move(announcement));
}

void Turn::file(Paper paper) {
  entry_.papers.push_back(std::move(paper));
}

Entry Turn::finish(Time now) && {
  entry_.at = now;
  for (Paper& paper : entry_.papers) paper.at = now;
  return std::move(entry_);
}

}  // namespace asterism
