#include <algorithm>

#include "table/core/viewer.hpp"

#include "base/containers.hpp"
#include "base/refusal.hpp"

namespace asterism {

Viewer Viewer::stranger(const StateReader& state) {
  static const Seat nobody{.role = Role::spectator};
  return {state, nobody};
}

Viewer Viewer::as(const Seat& other) const {
  Viewer viewer(state_, other);
  viewer.onlooker_ = &seat_;
  return viewer;
}

Viewer Viewer::noting(ViewSources& sources) const {
  Viewer viewer = *this;
  viewer.sources_ = &sources;
  return viewer;
}

const Seat& Viewer::seat() const {
  if (sources_ != nullptr) sources_->seats = SeatFilter::of_all();
  return seat_;
}

bool Viewer::is(const SeatId& seat) const {
  if (sources_ != nullptr) sources_->seats.add(seat);
  return seat_.id == seat;
}

bool Viewer::sees(const CharacterId& character) const {
  const std::optional<bool> hidden = outline_of<Visibility>(character);
  return hidden.has_value() && (is_dm() || !*hidden);
}

bool Viewer::keeps(const CharacterId& character) const {
  const Character* found = find_by_id(roster().characters, character);
  return found != nullptr && keeps(*found);
}

bool Viewer::keeps(const Character& character) const {
  if (owns(character)) return sees(character.id);
  const SeatId* stand_in = find_in(roster().stand_ins, character.seat);
  return stand_in != nullptr && is(*stand_in) && sees(character.id);
}

bool Viewer::owns(const Character& character) const {
  return is_dm() || is(character.seat);
}

bool Viewer::plays(const CharacterId& character) const {
  return keeps(character) && (!is_dm() || is(roster().character(character).seat));
}

bool Viewer::hears(const Audience& audience) const {
  return is_dm() || audience.everyone ||
         std::ranges::any_of(audience.seats, [&](const SeatId& seat) { return is(seat); });
}

bool Viewer::is_either(const SeatId& one, const SeatId& other) const {
  const auto is_named = [&](const Seat& asked) { return asked.id == one || asked.id == other; };
  return is_named(seat()) && (onlooker_ == nullptr || is_named(*onlooker_));
}

CharacterList Viewer::characters() const {
  CharacterList seen;
  for (const Character& character : roster().characters) {
    if (sees(character.id)) seen.push_back(&character);
  }
  return seen;
}

CharacterList Viewer::kept_characters() const {
  CharacterList kept;
  for (const Character& character : roster().characters) {
    if (keeps(character)) kept.push_back(&character);
  }
  return kept;
}

const Character& Viewer::character(const CharacterId& id) const {
  require(sees(id), Code::not_found, "That character is not at this table.");
  return roster().character(id);
}

bool Viewer::remembers(const CharacterId& character) const {
  const auto* visibility = left_behind<Visibility>(character);
  return visibility != nullptr && (is_dm() || !visibility->hidden);
}

const Character& Viewer::departed(const CharacterId& id) const {
  require(remembers(id), Code::not_found, "That character has not fallen or retired.");
  return roster().character(id);
}

StateReader::Found Viewer::find_part(const TypeKey& type, Depth depth) const {
  return noted(state_.find_part(type, depth));
}

StateReader::Found Viewer::find_standing(const TypeKey& share, const CharacterId& character,
                                         Depth depth) const {
  return noted(state_.find_standing(share, character, depth));
}

StateReader::Found Viewer::noted(Found found) const {
  if (sources_ != nullptr) sources_->parts |= found.source;
  return found;
}

void require_role(const Seat& seat, Who who) {
  require(who != Who::dm || seat.role == Role::dm, Code::forbidden, "Only the DM can do that.");
  require(who != Who::player || seat.role != Role::spectator, Code::forbidden, "A spectator can only watch.");
}

}  // namespace asterism
