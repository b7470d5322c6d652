// A campaign's state as a game sees it: a set of parts, each asked for by its type. So a game can read only
// what it can name, which is the table's state, its own, and that of the games that it includes.
#pragma once

#include <vector>

#include "base/refusal.hpp"
#include "table/core/part_set.hpp"
#include "table/core/roster.hpp"

namespace asterism {

/// The table's own share of how a character in play stands. Each game may add to it.
struct Visibility {
  bool hidden = false;  ///< an NPC that the players do not know of
  ASTERISM_STORED(hidden)

  bool outline() const { return hidden; }
};

/// How a character left the story.
struct Fate {
  std::optional<bool> fallen;  ///< true, or else it retired or is in play
  ASTERISM_STORED(fallen)
};

/// Asks for a share of the standing that a departed character left behind.
template <class Share>
struct LeftBehind {};

/// Stands for a type by its address.
struct TypeKey {};
template <class T>
inline TypeKey key_of;

class StateReader {
 public:
  virtual ~StateReader() = default;

  /// A member of some game's `Play` or `Memory`, or its `Settings`.
  template <class Part>
  const Part& get() const {
    return *static_cast<const Part*>(find_part(key_of<Part>, Depth::contents).value);
  }
  /// The same, for a view that looks at nothing but its outline.
  template <class Part>
  const Part& outline_of() const {
    return *static_cast<const Part*>(find_part(key_of<Part>, Depth::outline).value);
  }
  const Roster& roster() const { return get<Roster>(); }

  /// One game's share of a character's standing, or null if the character is not in play.
  template <class Share>
  const Share* standing_if_any(const CharacterId& character) const {
    return share_of<Share>(character, Depth::contents);
  }
  /// The character must be in play.
  template <class Share>
  const Share& standing(const CharacterId& character) const {
    const auto* share = standing_if_any<Share>(character);
    if (share == nullptr) refuse(Code::damaged, "A character is not in play.");
    return *share;
  }
  /// A share's `outline()` is the little of it that much is built from. A view that asks for only that is
  /// spared when the rest changes. Nothing if the character is not in play.
  template <class Share>
  auto outline_of(const CharacterId& character) const {
    const auto* share = share_of<Share>(character, Depth::outline);
    return share != nullptr ? std::make_optional(share->outline()) : std::nullopt;
  }
  /// Null unless the character has fallen or retired.
  template <class Share>
  const Share* left_behind(const CharacterId& character) const {
    return static_cast<const Share*>(
        find_standing(key_of<LeftBehind<Share>>, character, Depth::contents).value);
  }
  bool is_in_play(const CharacterId& character) const {
    return outline_of<Visibility>(character).has_value();
  }
  bool is_hidden(const CharacterId& character) const {
    const std::optional<bool> hidden = outline_of<Visibility>(character);
    if (!hidden) refuse(Code::damaged, "A character is not in play.");
    return *hidden;
  }

  struct Found {
    const void* value = nullptr;
    PartSet source;
  };
  // Each throws if no game lists the type.
  virtual Found find_part(const TypeKey& type, Depth depth) const = 0;
  virtual Found find_standing(const TypeKey& share, const CharacterId& character, Depth depth) const = 0;

 private:
  template <class Share>
  const Share* share_of(const CharacterId& character, Depth depth) const {
    return static_cast<const Share*>(find_standing(key_of<Share>, character, depth).value);
  }
};

/// How an invariant asks for one share of each character's standing.
template <class Share>
struct StandingsOf {
  const StateReader& state;

  /// Null if the character is not in play.
  const Share* find(const CharacterId& character) const { return state.standing_if_any<Share>(character); }

  std::vector<const Share*> all() const {
    std::vector<const Share*> shares;
    for (const Character& character : state.roster().characters) {
      if (const Share* share = find(character.id)) shares.push_back(share);
    }
    return shares;
  }
};

}  // namespace asterism
