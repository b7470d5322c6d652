#include "base/unicode.hpp"

#include <doctest/doctest.h>

namespace asterism {

TEST_CASE("names fold in any script, width or form, and keep their accents") {
  CHECK(folded("ΘΑΛΑΣΣΑΣ") == folded("θαλασσας"));
  CHECK(folded("Straße ５") == "strasse 5");
  CHECK(folded("E\u0301CLAIR") == "éclair");
  CHECK(folded("Tasha’s") == "tasha's");
  CHECK(folded("Éclair") != folded("Eclair"));
  CHECK(folded("").empty());
}

TEST_CASE("a search also sees through accents") {
  CHECK(search_form("ΘΑΛΑΣΣΑ") == search_form("θάλασσα"));
  CHECK(search_form("L’Étoile\u00AD, СОЛЬ") == "l'etoile, соль");
  CHECK(search_form("盐\xFF") == "盐\uFFFD");
}

}  // namespace asterism
