// Finds a part by its type, for the games, which cannot name the whole state.
#include <stdexcept>

#include "base/containers.hpp"
#include "campaign/draft.hpp"

namespace asterism {
namespace {

using Found = StateReader::Found;

/// Calls `visit.operator()<T>()` for the one whose `Key<T>` this is, and says whether there is one.
template <template <class> class Key = std::type_identity_t, class... Types, class Visit>
bool with_type(TypeList<Types...> /*list*/, const TypeKey& key, Visit visit) {
  return ((&key == &key_of<Key<Types>> && (visit.template operator()<Types>(), true)) || ...);
}

template <class Whole>
Found part_by_key(const Whole& whole, const TypeKey& type, Depth depth) {
  Found found;
  const auto as_part = [&]<class Part>() { found = {&whole.template part<Part>(), part_set<Part>(depth)}; };
  const auto as_settings = [&]<class Group>() {
    found = {static_cast<const Group*>(&whole.template part<Settings>()), part_set<Settings>()};
  };
  if (with_type(Parts{}, type, as_part) || with_type(Games::Settings{}, type, as_settings)) return found;
  throw std::logic_error("No game lists a part of the state that a rule reads.");
}

template <class Whole>
Found share_by_key(const Whole& whole, const TypeKey& share, const CharacterId& character, Depth depth) {
  Found found;
  const auto in_play = [&]<class Share>() {
    found = {static_cast<const Share*>(find_in(whole.template part<Standings>(), character)),
             part_set<Standings>(depth)};
  };
  const auto left = [&]<class Share>() {
    found = {static_cast<const Share*>(find_in(whole.template part<Departed>().left, character)),
             part_set<Departed>()};
  };
  if (with_type(Games::Standing{}, share, in_play) || with_type<LeftBehind>(Games::Standing{}, share, left))
    return found;
  throw std::logic_error("No game lists a share of a standing that a rule reads.");
}

}  // namespace

Found State::find_part(const TypeKey& type, Depth depth) const {
  return part_by_key(*this, type, depth);
}

Found State::find_standing(const TypeKey& share, const CharacterId& character, Depth depth) const {
  return share_by_key(*this, share, character, depth);
}

Found Draft::find_part(const TypeKey& type, Depth depth) const {
  return part_by_key(*this, type, depth);
}

Found Draft::find_standing(const TypeKey& share, const CharacterId& character, Depth depth) const {
  return share_by_key(*this, share, character, depth);
}

}  // namespace asterism
