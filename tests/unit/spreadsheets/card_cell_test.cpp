#include "spreadsheets/card_names/card_cell.hpp"

#include "support.hpp"

namespace asterism::spreadsheets {
namespace {

/// The ids of the cards that a cell names in one corner, or why it names none.
std::string read_as(std::string_view cell, Facets wanted) {
  const Reading reading = CardReader().read(cell, wanted);
  if (const auto* complaint = std::get_if<std::string>(&reading)) return *complaint;
  const Corner corner = wanted == facet::focus     ? Corner::focus
                        : wanted == facet::fulcrum ? Corner::fulcrum
                                                   : Corner::cathexis;
  std::string ids;
  for (const Card card : all_cards()) {
    if (corner_of(card) != corner || !std::get<Coverage>(reading).cards[card.index()]) continue;
    ids += text(ids.empty() ? "" : " ", name_of(card));
  }
  return ids;
}

std::size_t minors_in(std::string_view cell) {
  return read_card_cell(cell).coverage.size() / (focus_count * fulcrum_count);
}

TEST_CASE("every card is known by its id and by its title") {
  for (const Card card : all_cards()) {
    const Facets wanted =
        std::array{facet::focus, facet::fulcrum, facet::cathexis}[static_cast<std::size_t>(corner_of(card))];
    CHECK(read_as(name_of(card), wanted) == name_of(card));
    CHECK(read_as(title_of(card), wanted) == name_of(card));
  }
}

TEST_CASE("a major is known whatever its case, spacing, language or numeral") {
  for (const auto* cell :
       {"HERMIT", "Ｈｅｒｍｉｔ", "the   hermit", "Hermit, The", "L’Ermite", "IX The Hermit", "9 - Hermit",
        "The Hermit (VIIII)", "09_Hermit", "9", "IX", "9.0"}) {
    CHECK(read_as(cell, facet::focus) == "hermit");
  }
  CHECK(read_as("L'E\u0301toile", facet::fulcrum) == "star");
  CHECK(read_as("ÆON", facet::fulcrum) == "judgement");
  CHECK(read_as("High Priest", facet::focus) == "hierophant");
  CHECK(read_as("The Papess/High Priestess", facet::focus) == "high-priestess");
  CHECK(read_as("XXII The Fool", facet::focus) == "fool");
}

TEST_CASE("Justice and Strength may bear either numeral, so 8 or 11 alone is ambiguous") {
  CHECK(read_as("VIII Justice", facet::focus) == "justice");
  CHECK(read_as("XI Justice", facet::focus) == "justice");
  CHECK(read_as("Strength (8)", facet::fulcrum) == "strength");
  CHECK(read_as("8", facet::focus) ==
        "“8” could be Justice or Strength, depending on the deck. Write the card’s name.");
  CHECK(read_as("XI", facet::fulcrum).starts_with("“XI” could be Justice or Strength"));
}

TEST_CASE("a minor is known in either order, by word or by number") {
  for (const auto* cell : {"5 of Staves", "wands five", "Wands05", "V of Bâtons", "5W", "5 - Five of Wands",
                           "Wand 5", "5 de Bâtons"}) {
    CHECK(read_as(cell, facet::cathexis) == "five-of-wands");
  }
  CHECK(read_as("Cavalier de Deniers", facet::cathexis) == "knight-of-pentacles");
  CHECK(read_as("King of Hearts (18)", facet::cathexis) == "king-of-cups");
  CHECK(read_as("11 of Cups", facet::cathexis) == "page-of-cups");
}

TEST_CASE("one cell can cover many cards") {
  CHECK(read_as("8–10 of Wands", facet::cathexis) == "eight-of-wands nine-of-wands ten-of-wands");
  CHECK(read_as("Queen to King of Cups", facet::cathexis) == "queen-of-cups king-of-cups");
  CHECK(read_as("2, 3 of Cups or Ace of Swords", facet::cathexis) ==
        "ace-of-swords two-of-cups three-of-cups");
  CHECK(read_as("Fool or Hermit", facet::focus) == "fool hermit");
  CHECK(minors_in("any") == 56);
  CHECK(minors_in("*") == 56);
  CHECK(minors_in("any Cup") == 14);
  CHECK(minors_in("Wands & Cups") == 28);
  CHECK(minors_in("Kings") == 4);
  CHECK(minors_in("court cards of Cups") == 4);
  CHECK(minors_in("10+ of Cups") == 5);
}

TEST_CASE("nothing is guessed: a doubtful cell says what it could be") {
  CHECK(read_as("The Emperess", facet::focus) ==
        "“The Emperess” is ambiguous: it could be the Empress or the Emperor.");
  CHECK(read_as("Hirophant", facet::focus) == "“Hirophant” is not a card. Did you mean the Hierophant?");
  CHECK(
      read_as("IV The Empress", facet::focus).ends_with("disagree: it could be the Empress or the Emperor."));
  CHECK(read_as("Fool-Hermit", facet::focus).ends_with("list them with commas."));
  CHECK(read_as("The Tower", facet::focus) == "“The Tower” is a fulcrum, not a focus.");
  for (const auto* cell :
       {"Eleven of Cups", "15 of Cups", "0 of Cups", "10-8 of Cups", "4 Five of Cups", "5 of Cups?"}) {
    CHECK(read_as(cell, facet::cathexis).find("has no such rank or suit") != std::string::npos);
  }
}

}  // namespace
}  // namespace asterism::spreadsheets
