#include "games/magic/knowledge/listener.hpp"
#include "games/magic/knowledge/state.hpp"

namespace asterism {

Listener listener(const Decision& decision, const std::optional<CharacterId>& character) {
  if (!character) return {the_party(), "the party", everyone()};
  const Character& found = decision.character(*character);
  return {found.id, found.name(), decision.keepers_of(found)};
}

Listener confidant_of(const Decision& decision, const Character& teller,
                      const std::optional<CharacterId>& character) {
  Listener confidant = listener(decision, character);
  require(confidant.id != teller.id, Code::illegal_move, teller.name(), " knows that already.");
  for (const CharacterId& side : {teller.id, character.value_or(teller.id)}) {
    require(!decision.is_hidden(side), Code::illegal_move, decision.character(side).name(),
            " is hidden from the players, and sharing would give that away.");
  }
  return confidant;
}

}  // namespace asterism
