// Finds a part by its type, for the games, which cannot name the whole state.
#include <stdexcept>

#include "base/containers.hpp"
#include "campaign/draft.hpp"

namespace asterism {
namespace {

using Found = StateReader::Found;

template <class Whole>
Found part_by_key(const Whole& whole, const TypeKey& type, Depth depth) {
  Found found;
  Parts::for_each([&]<class Part>() {
    if (&type == &key_of<Part>) found = {&whole.template part<Part>(), part_set<Part>(depth)};
  });
  Games::Settings::for_each([&]<class Group>() {
    if (&type == &key_of<Group>)
      found = {static_cast<const Group*>(&whole.template part<Settings>()), part_set<Settings>()};
  });
  if (found.value == nullptr) throw std::logic_error("No game lists a part of the state that a rule reads.");
  return found;
}

template <class Whole>
Found share_by_key(const Whole& whole, const TypeKey& share, const CharacterId& character) {
  const Standing* standing = find_in(whole.template part<Standings>(), character);
  std::optional<Found> found;
  Games::Standing::for_each([&]<class Share>() {
    const Depth depth = std::same_as<Share, Visibility> ? Depth::outline : Depth::contents;
    if (&share == &key_of<Share>) found = {static_cast<const Share*>(standing), part_set<Standings>(depth)};
    if (&share == &key_of<LeftBehind<Share>>) {
      const Standing* left = find_in(whole.template part<Departed>().left, character);
      found = {static_cast<const Share*>(left), part_set<Departed>()};
    }
  });
  if (!found) throw std::logic_error("No game lists a share of a standing that a rule reads.");
  return *found;
}

}  // namespace

Found State::find_part(const TypeKey& type, Depth depth) const {
  return part_by_key(*this, type, depth);
}

Found State::find_standing(const TypeKey& share, const CharacterId& character) const {
  return share_by_key(*this, share, character);
}

Found Draft::find_part(const TypeKey& type, Depth depth) const {
  return part_by_key(*this, type, depth);
}

Found Draft::find_standing(const TypeKey& share, const CharacterId& character) const {
  return share_by_key(*this, share, character);
}

}  // namespace asterism
