// Who may see what. Every view and every answer to a query is built, in a file named view*, by adding what
// these questions allow.
#pragma once

#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <string_view>
#include <vector>

#include "table/core/audience.hpp"
#include "table/core/state_reader.hpp"
#include "table/core/who.hpp"

namespace asterism {

/// A Bloom filter of seats: it may seem to hold one that it does not, but never loses one.
class SeatFilter {
 public:
  static SeatFilter of_all() { return SeatFilter(~std::uint64_t{0}); }
  SeatFilter() = default;
  void add(const SeatId& seat) { bits_ |= bit_of(seat); }
  bool may_hold(const SeatId& seat) const { return (bits_ & bit_of(seat)) != 0; }

 private:
  explicit SeatFilter(std::uint64_t bits) : bits_(bits) {}
  static std::uint64_t bit_of(const SeatId& seat) {
    const std::string_view id = seat.value;
    return std::uint64_t{1} << (id.empty() ? 0 : static_cast<unsigned char>(id.front()) % 64U);
  }

  std::uint64_t bits_ = 0;
};

/// All that a view was built from.
struct ViewSources {
  PartSet parts;
  SeatFilter seats;  ///< of which it asked whether it was theirs; it is the same for all the rest
};

using CharacterList = boost::container::small_vector<const Character*, 8>;

class Viewer : private StateReader {
 public:
  Viewer(const StateReader& state, const Seat& seat) : state_(state), seat_(seat) {}
  /// Someone who knows only what is public.
  static Viewer stranger(const StateReader& state);

  /// The DM, looking over another seat's shoulder.
  Viewer as(const Seat& other) const;

  /// The same, but it notes all that is read through it.
  Viewer noting(ViewSources& sources) const;

  /// With all its secrets.
  const StateReader& state() const { return *this; }
  const Seat& seat() const;
  bool is_dm() const { return seat_.role == Role::dm; }

  /// The character is in play, and not hidden from this seat.
  bool sees(const CharacterId& character) const;
  /// This seat may know the character's secrets: its hand, satchel and spells. A stand-in may.
  bool keeps(const CharacterId& character) const;
  bool keeps(const Character& character) const;
  /// It keeps the character, and not just by being the DM's.
  bool plays(const CharacterId& character) const;
  /// This seat is the DM's or the character's own, and no stand-in, so it may know its notes and what it
  /// left.
  bool owns(const Character& character) const;
  bool hears(const Audience& audience) const;
  /// This seat is one of the two, and so is anyone who looks over its shoulder. No role counts.
  bool is_either(const SeatId& one, const SeatId& other) const;

  /// Those that it sees, in the order they were made.
  CharacterList characters() const;
  /// Those of them that it keeps.
  CharacterList kept_characters() const;
  /// One that it sees. Any other is refused in the same words, whether it exists or not.
  const Character& character(const CharacterId& id) const;

  /// The character has fallen or retired, and was not hidden from this seat then.
  bool remembers(const CharacterId& character) const;
  /// One that it remembers. Any other is refused in the same words.
  const Character& departed(const CharacterId& id) const;

 private:
  Found find_part(const TypeKey& type, Depth depth) const override;
  Found find_standing(const TypeKey& share, const CharacterId& character, Depth depth) const override;
  Found noted(Found found) const;
  bool is(const SeatId& seat) const;

  const StateReader& state_;
  const Seat& seat_;
  const Seat* onlooker_ = nullptr;
  ViewSources* sources_ = nullptr;
};

void require_role(const Seat& seat, Who who);

}  // namespace asterism
