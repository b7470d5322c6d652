// What the DM makes ready for the party to find, and hands over.
#pragma once

#include <optional>

#include "games/magic/prep/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

struct WriteParcel {
  static constexpr std::string_view type = "parcel.write";
  static constexpr Who who = Who::dm;
  std::optional<ParcelId> parcel;  ///< none for a new one
  ParcelContents contents;
  ASTERISM_SHOWN(parcel, contents)
};

/// Gives the loot and the lore, and opens the shop. The parcel is kept, marked as given.
struct GiveParcel {
  static constexpr std::string_view type = "parcel.give";
  static constexpr Who who = Who::dm;
  ParcelId parcel;
  std::optional<CharacterId> to;  ///< none for the party, whose players share the loot out
  std::optional<bool> again;      ///< needed once it has been given
  ASTERISM_SHOWN(parcel, to, again)
};

struct RemoveParcel {
  static constexpr std::string_view type = "parcel.remove";
  static constexpr Who who = Who::dm;
  ParcelId parcel;
  ASTERISM_SHOWN(parcel)
};

/// Puts chosen cards in a hand, from its pile or else its discards.
struct GiveCards {
  static constexpr std::string_view type = "hand.give";
  static constexpr Who who = Who::dm;
  CharacterId character;
  Cards cards;
  ASTERISM_SHOWN(character, cards)
};

using PrepCommands = TypeList<WriteParcel, GiveParcel, RemoveParcel, GiveCards>;

void decide(Decision& decision, const WriteParcel& command);
void decide(Decision& decision, const GiveParcel& command);
void decide(Decision& decision, const RemoveParcel& command);
void decide(Decision& decision, const GiveCards& command);

/// Only the DM hears of parcels. The others hear of what was in one.
struct ParcelChanged {
  static constexpr std::string_view type = "parcel.changed";
  static constexpr Topic topic = Topic::trade;
  ParcelId parcel;
  ASTERISM_SHOWN(parcel)
};

using PrepNews = TypeList<ParcelChanged>;

}  // namespace asterism
