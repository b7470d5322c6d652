#include "campaign/discovery/listener.hpp"

namespace asterism {

Listener listener(const Turn& turn, const std::optional<CharacterId>& character) {
  if (!character) return {the_party(), "the party", everyone()};
  const Character& found = turn.character(*character);
  return {found.id, found.name(), turn.keepers_of(found)};
}

Listener confidant_of(const Turn& turn, const Character& teller,
                      const std::optional<CharacterId>& character) {
  Listener confidant = listener(turn, character);
  require(confidant.id != teller.id, Code::illegal_move, teller.name(), " knows that already.");
  for (const CharacterId& side : {teller.id, character.value_or(teller.id)}) {
    require(!turn.play().standing(side).hidden, Code::illegal_move, turn.character(side).name(),
            " is hidden from the players, and sharing would give that away.");
  }
  return confidant;
}

}  // namespace asterism
