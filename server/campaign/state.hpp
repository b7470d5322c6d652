// A whole campaign as it stands. It is a plain value, and does not grow with the campaign's age.
#pragma once

#include "campaign/settings.hpp"
#include "campaign/undo.hpp"

namespace asterism {

struct Agreed {
  Settings settings;
  ASTERISM_STORED(settings)
};

struct StateOfTable {
  Joined<Roster, Agreed> roster;
  Play play;
  History history;
  ASTERISM_STORED(roster, play, history)
};

using Memory = JoinedFrom<Games::Memory>;

/// The parts of the state. An event changes one, and a game asks for one by its type.
using Parts = Concat<TypeList<Roster, Settings, History>, MemberTypes<Play>, MemberTypes<Memory>>;

template <class Part>
constexpr PartSet part_set(Depth depth = Depth::contents) {
  static_assert(Parts::index_of<Part>() < std::min(Parts::size, PartSet::most_parts),
                "No game lists this part.");
  return {Parts::index_of<Part>(), depth};
}

struct State final : Joined<StateOfTable, Memory>, StateReader {
  using StateOfTable::roster;

  const Settings& settings() const { return roster.settings; }

  template <class Part>
  const Part& part() const {
    return part_in<Part>(*this);
  }
  template <class Part>
  Part& edit() {
    return part_in<Part>(*this);
  }

  Found find_part(const TypeKey& type, Depth depth) const override;
  Found find_standing(const TypeKey& share, const CharacterId& character, Depth depth) const override;

 private:
  template <class Part, class Self>
  static auto& part_in(Self& state) {
    if constexpr (MemberTypes<Play>::holds<Part>) {
      return member_of_type<Part>(state.play);
    } else if constexpr (std::same_as<Part, Roster>) {
      return state.roster;
    } else if constexpr (std::same_as<Part, Settings>) {
      return state.roster.settings;
    } else {
      return member_of_type<Part>(state);
    }
  }
};

/// Refuses, as `damaged`, a state that contradicts itself: above all, a card that is not in exactly one
/// place.
void check_state(const State& state);

}  // namespace asterism
