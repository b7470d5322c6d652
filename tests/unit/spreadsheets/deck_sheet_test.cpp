#include "spreadsheets/decks/deck_sheet.hpp"

#include "support.hpp"

namespace asterism::spreadsheets {
namespace {

/// The deck's export under its header, or else the problems.
std::string deck_in(std::string_view file) {
  const DeckReport read =
      read_deck(UploadedFile(file, "text/csv").cells(Contents::deck), Numbering::marseille);
  if (!read.deck) return lines_of(read.report.value.findings.problems);
  std::string lines;
  const std::vector<Row> rows = rows_of(*read.deck, Numbering::marseille);
  for (std::size_t row = 1; row < rows.size(); ++row) {
    for (const std::string& cell : rows[row]) lines += text(cell, "|");
    lines += '\n';
  }
  return lines;
}

}  // namespace

TEST_CASE("a deck comes back from its export as it was") {
  DeckPlan plan;
  SUBCASE("the standard deck") {}
  SUBCASE("one with all that a deck can have") {
    const auto id = [](std::string_view word) { return TestCard::from_word(word).value(); };
    plan = checked_plan({.remove = {Major::fool, Card(3, Suit::cups)},
                         .add = {{id("x-a"), "Death", "Stars", 30},
                                 {id("x-b"), "=1+1, “星”", "Stars", 0, true},
                                 {id("x-c"), "Ace of Coins", "cups", 20, false, true}},
                         .values = {{Major::sun, 2}},
                         .suits = {{"cups", "Tides", "the sea"}, {"Stars", std::nullopt, "omens"}}});
  }
  const std::string csv = write_csv(rows_of(plan, Numbering::waite));
  CHECK(read_deck(read_delimited(csv), Numbering::waite).deck == plan);
}

TEST_CASE("a deck reads the same however its table is laid out") {
  const std::string deck =
      "The Fool|Majors|0|Fool|||\nFive of Cups|Cups|9||||\nThe Comet|Stars|7|||x-the-comet|\n";
  CHECK(deck_in("Name,Suit,Value\nThe Fool,,\nFive of Cups,Cups,9\nThe Comet,Stars,7\n") == deck);
  CHECK(deck_in("Le Mat\n5 of Chalices\t\t9\nThe Comet\tStars\t7\n") == deck);
  CHECK(deck_in(
            "Our deck;;\n\nValue;Card;Suit\n0;Fool;Major Arcana\n9.0;5;Cups\n7;The Comet;Stars\n;Total;\n") ==
        deck);
}

TEST_CASE("totals, remarks, wide digits and a stray stop change no deck") {
  CHECK(deck_in(
            "Name,Suit,Value\nThe Sun,Majors.,１９\nJester’s Bell,Majors,30\nTotal,,49\nAsk Dana first\n") ==
        "The Sun|Majors|19||||\nJester’s Bell|Majors|30|||x-jesters-bell|\n");
  CHECK_THROWS_WITH(deck_in("Suit,Value\nCups,3\n"), "Row 1 has titles, but no column called Name.");
}

TEST_CASE("a standard name in another suit than its fellows is a new card") {
  CHECK(deck_in("Name,Suit,Value\nAce of Pentacles,Pentacles,\nAce of Stones,Stones,4\n") ==
        "Ace of Pentacles|Pentacles|20|Ace|||\nAce of Stones|Stones|4|||x-ace-of-stones|\n");
}

TEST_CASE("each fault in a deck's table is named, with its row") {
  CHECK(
      deck_in("Name,Suit,Value,Acts as\nThe Sun\nSun\nThe Towr,,4\nComet,Stars\nMoon,,31\nDeath,,,Fool\n") ==
      "row 3: “Sun” is there twice: the same card is in row 2.\n"
      "row 4: “The Towr” is not a standard card. A new one needs a suit.\n"
      "row 5: “Comet” is not a standard card. A new one needs a value.\n"
      "row 6, column C: “31” is not a value: write a whole number from 0 to 30.\n"
      "row 7: Only a new card can act as another. Give Death a name of your own.\n");
  CHECK_THROWS_WITH(deck_in("Name,Suit,Value\n"), "A deck needs at least 2 cards, and this is empty.");
  std::string many = "Name,Suit,Value\n";
  for (int card = 0; card < 201; ++card) many += text("Comet ", card, ",Stars,1\n");
  CHECK_THROWS_WITH(deck_in(many), "That is too many cards: a deck can have 200 at most.");
}

}  // namespace asterism::spreadsheets
