// What the DM has made ready, and no player knows of: villains, and parcels of loot, lore and shops.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "games/magic/knowledge/state.hpp"
#include "games/magic/prep/villain.hpp"

namespace asterism {

namespace limits {
inline constexpr std::size_t parcels = 50;
inline constexpr std::size_t parcel_pages = 10;
}  // namespace limits

using ParcelId = Id<struct ParcelTag>;

struct Ware {
  Card card;
  int count = 1;
  std::optional<int> price;  ///< unless given, it is rolled when the shop opens
  ASTERISM_SHOWN(card, count, price)
};

struct ParcelContents {
  std::string name;
  std::optional<Cards> cards;  ///< artifacts
  std::optional<int> gold;
  std::optional<std::vector<LoreId>> pages;
  std::optional<std::vector<Ware>> shop;
  ASTERISM_SHOWN(name, cards, gold, pages, shop)

  bool has_loot() const { return cards || gold; }
};

/// Once written, no member of its contents is there but empty.
struct Parcel {
  ParcelId id;
  ParcelContents contents;
  ASTERISM_STORED(id, contents)
};

using Parcels = std::vector<Parcel>;

/// It is never undone, so that no undo costs the DM their prep, and no other command copies it.
struct Preparations {
  Parcels parcels;
  Villains villains;
  ASTERISM_STORED(parcels, villains)
};

/// This is undone, together with what was in the parcels.
using ParcelsGiven = std::vector<ParcelId>;

struct ParcelPut {
  static constexpr std::string_view type = "parcel.put";
  Parcel parcel;
  ASTERISM_STORED(parcel)

  void apply_to(Preparations& prepared) const;
};

struct ParcelErased {
  static constexpr std::string_view type = "parcel.erased";
  ParcelId parcel;
  ASTERISM_STORED(parcel)

  void apply_to(Preparations& prepared) const;
};

struct ParcelsGivenPut {
  static constexpr std::string_view type = "parcels_given.put";
  ParcelsGiven parcels;
  ASTERISM_STORED(parcels)

  void apply_to(ParcelsGiven& given) const { given = parcels; }
};

using ParcelEvents = TypeList<ParcelPut, ParcelErased, ParcelsGivenPut>;

}  // namespace asterism
