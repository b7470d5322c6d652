#include "campaign/sight/viewer.hpp"

#include "base/containers.hpp"
#include "base/refusal.hpp"

namespace asterism {

Viewer Viewer::stranger(const State& state) {
  static const Seat nobody{.role = Role::spectator};
  return {state, nobody};
}

bool Viewer::sees(const CharacterId& character) const {
  const Standing* standing = find_in(state_.play.standings, character);
  return standing != nullptr && (is_dm() || !standing->hidden);
}

bool Viewer::keeps(const CharacterId& character) const {
  const Character* found = find_by_id(state_.roster.characters, character);
  return found != nullptr && keeps(*found);
}

bool Viewer::keeps(const Character& character) const {
  return (is_dm() || character.seat == seat_.id) && sees(character.id);
}

bool Viewer::sees(const DeckId& deck) const {
  return deck == central_deck() || sees(CharacterId{deck.value});
}

bool Viewer::hears(const Audience& audience) const {
  return is_dm() || audience.everyone || contains(audience.seats, seat_.id);
}

std::vector<const Character*> Viewer::characters() const {
  std::vector<const Character*> seen;
  seen.reserve(state_.play.standings.size());
  for (const Character& character : state_.roster.characters) {
    if (sees(character.id)) seen.push_back(&character);
  }
  return seen;
}

const Character& Viewer::character(const CharacterId& id) const {
  require(sees(id), Code::not_found, "That character is not at this table.");
  return state_.roster.character(id);
}

void require_role(const Seat& seat, Who who) {
  require(who != Who::dm || seat.role == Role::dm, Code::forbidden, "Only the DM can do that.");
  require(who != Who::player || seat.role != Role::spectator, Code::forbidden, "A spectator can only watch.");
}

}  // namespace asterism
