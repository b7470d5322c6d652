#include "games/magic/journal/documents.hpp"

#include "base/text.hpp"

namespace asterism {

std::string journal_key(const CharacterId& keeper) {
  return text("journal/", keeper.value, "/");
}

std::string journal_key(const CharacterId& keeper, Card fulcrum) {
  return text(journal_key(keeper), name_of(fulcrum), "/");
}

std::string journal_key(const CharacterId& keeper, Family family) {
  return text(journal_key(keeper, family.fulcrum), name_of(family.focus), "/", name_of(family.suit), "/");
}

}  // namespace asterism
