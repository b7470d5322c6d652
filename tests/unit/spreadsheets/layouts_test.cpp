#include "games/magic/spell_list/generator.hpp"
#include "support.hpp"
#include "support/seeded_chance.hpp"

namespace asterism::spreadsheets {
namespace {

/// What every layout below says.
const std::string four =
    "fool,death,two-of-cups,Bless\nfool,death,three-of-cups,Bane\n"
    "fool,moon,two-of-cups,Sleep\nhermit,moon,three-of-cups,Moth Dance\n";

TEST_CASE("a list is read in any column order, with or without a header") {
  CHECK(imported("focus,fulcrum,cathexis,spell\n" + four) == four);
  CHECK(imported(four) == four);
  const std::string shuffled =
      "BLESS;2 of Cups;Fool;Death\nbane;3 of Cups;Fool;Death\n"
      "Sleep;2 of Cups;Fool;Moon\nMoth  Dance;3 of Cups;Hermit;Moon\n";
  CHECK(imported(shuffled) == four);
  CHECK(imported("Spell Name;Cathexis (top);FOCUS:;fulcrum_card\n" + shuffled) == four);
  CHECK(imported("Sort;Carte 1;Carte 2;Carte 3\n" + shuffled) == four);
}

TEST_CASE("each row may have its cards in an order of its own, or in one cell") {
  CHECK(imported("Fool,Death,2 of Cups,Bless\nDeath,3 of Cups,Fool,Bane\n"
                 "2 of Cups,Fool,Moon,Sleep\nMoon,Hermit,3 of Cups,Moth Dance\n") == four);
  CHECK(imported("Asterism\tSpell\nFool + Death + 2 of Cups\tBless\nFool / Death / Cups 3\tBane\n"
                 "Moon, Fool, Two of Cups\tSleep\nHermit - Moon - 3 of Cups\tMoth Dance\n") == four);
}

TEST_CASE("suit and rank may stand apart, and row numbers and spell levels are not taken for ranks") {
  const std::string rows =
      "1,Fool,Death,2,Cups,Bless,1\n2,Fool,Death,3,Cups,Bane,1\n"
      "3,Fool,Moon,2,Cups,Sleep,1\n4,Hermit,Moon,3,Cups,Moth Dance,4\n";
  CHECK(imported(rows) == four);
  CHECK(imported("#,Focus,Fulcrum,Rank,Suit,Spell,Level\n" + rows) == four);
}

TEST_CASE("titles, footers, and empty, repeated and unfinished rows change nothing") {
  const ListReading reading =
      read_list(read_delimited("Our list,,,\nBy:,Mo,,\n\nFocus,Fulcrum,Cathexis,Spell\n" + four +
                               ",,,\nFocus,Fulcrum,Cathexis,Spell\n" + four +
                               "Fool,Sun,Ace of Cups,\nFool,Sun,2 of Cups,-\nTotal,,,8\n"));
  CHECK(reading.findings.problem_count == 0);
  CHECK(reading.entries.size() == 4);
  CHECK(lines_of(reading.findings.notices) == "row 17: “Total” names no cards, so this row was left out.\n");
  CHECK(imported("Our list\nVersion,2\n" + four) == four);
  CHECK(imported("| Focus | Fulcrum | Cathexis | Spell |\n|---|---|---|---|\n| Fool | Sun | Ace of Cups | "
                 "Light |\n") == "fool,sun,ace-of-cups,Light\n");
}

TEST_CASE("the blanks under a merged cell repeat it") {
  CHECK(imported("Focus,Fulcrum,Cathexis,Spell\nFool,Death,2 of Cups,Bless\n,,3 of Cups,Bane\n"
                 ",Moon,2 of Cups,Sleep\nHermit,,3 of Cups,Moth Dance\n") == four);
}

TEST_CASE("a card alone in a row heads the rows below it") {
  CHECK(imported("Fulcrum,Cathexis,Spell\nThe Fool\nDeath,2 of Cups,Bless\nDeath,3 of Cups,Bane\n"
                 "Moon,2 of Cups,Sleep\n\nThe Hermit,The Hermit,The Hermit\nMoon,3 of Cups,Moth Dance\n") ==
        four);
}

TEST_CASE("a grid may have any roles on either axis") {
  CHECK(imported("Focus,Fulcrum,2 of Cups,3 of "
                 "Cups,Notes\nFool,Death,Bless,Bane,grim\n,Moon,Sleep,\nHermit,Moon,,Moth Dance\n") == four);
  CHECK(imported(",Fool,,Hermit\n,Death,Moon,Moon\n2 of Cups,Bless,Sleep,\n3 of Cups,Bane,,Moth Dance\n") ==
        four);
  CHECK(imported(",,,Fool,Hermit\nDeath,Cups,2,Bless,\n,,3,Bane,\nMoon,,2,Sleep,\n,,3,,Moth Dance\n") ==
        four);
  CHECK(imported(",,Swords,Cups,,\nFocus,Fulcrum,Ace,1,2,3\nFool,Death,,,Bless,Bane\nFool,Moon,,,Sleep\n"
                 "Hermit,Moon,,,,Moth Dance\n") == four);
  CHECK(imported("Focus,Fool,Fool,Fool,Hermit\nFulcrum,Death,Death,Moon,Moon\n"
                 "Cathexis,2 of Cups,3 of Cups,2 of Cups,3 of Cups\nSpell,Bless,Bane,Sleep,Moth Dance\n") ==
        four);
}

TEST_CASE("grids may be stacked, each under a card or with one in its corner") {
  CHECK(imported("The Fool\n,Death,Moon\n2 of Cups,Bless,Sleep\n3 of Cups,Bane\n\n"
                 "The Hermit,Death,Moon\n3 of Cups,,Moth Dance\n") == four);
}

TEST_CASE("a sheet's name gives the card that its cells leave out") {
  const Workbook by_focus =
      workbook_of({{"Read me", "No peeking"},
                   {"0 - The Fool", ",Death,Moon\n2 of Cups,Bless,Sleep\n3 of Cups,Bane\n"},
                   {"IX", "Fulcrum,Cathexis,Spell\nMoon,3 of Cups,Moth Dance\n"},
                   {"Meanings", "Fool,beginnings\nMoon,dreams\n"},
                   {"Sheet3", ""}});
  CHECK(imported(by_focus) == four);
  const std::vector<SheetSummary> sheets = read_list(by_focus).findings.sheets;
  CHECK(sheets[0].layout == "Left out: it holds no spell list.");
  CHECK(sheets[1].layout ==
        "A grid with the cathexis down the side and the fulcrum along the top; the sheet’s name gives the "
        "focus.");
  CHECK(sheets[1].found == 3);
  CHECK(imported(workbook_of(
            {{"Cups",
              "Fool,Death,2,Bless\nFool,Death,3,Bane\nFool,Moon,2,Sleep\nHermit,Moon,3,Moth Dance\n"}})) ==
        four);
}

TEST_CASE("of rows that overlap, the narrower wins, in whatever order they come") {
  const ListReading reading =
      read_list(read_delimited("Fool,Sun,King of Cups,Wish\nFool,Sun,any,Light\n"
                               "Fool,Sun,10+ of Cups,Heal\nany,any,any,Message\nFool,Sun,Cups,Bless\n"));
  const Entries entries = with_entries({}, reading.entries, true).entries;
  const auto under_the_sun = [&](int rank, Suit suit) {
    return entries.spell_at({Major::fool, Major::sun, Card(rank, suit)});
  };
  CHECK(under_the_sun(rank::king, Suit::cups) == "Wish");
  CHECK(under_the_sun(rank::queen, Suit::cups) == "Heal");
  CHECK(under_the_sun(9, Suit::cups) == "Bless");
  CHECK(under_the_sun(9, Suit::wands) == "Light");
  CHECK(entries.spell_at(Asterism::at(0)) == "Message");
}

TEST_CASE("where detection fails, the DM's mapping decides") {
  const std::string numbered =
      "a,b,c,d,e\n0,13,Bless,Cups,2\n0,13,Bane,Cups,3\n0,18,Sleep,Cups,2\n9,18,Moth Dance,Cups,3\n";
  CHECK(imported(numbered).starts_with("No spell list was found."));
  using enum ColumnRole;
  CHECK(imported(numbered, {{.columns = ColumnRoles{focus, fulcrum, spell, suit, rank}}}) == four);

  const Workbook workbook =
      workbook_of({{"Old", "Fool,Sun,Ace of Cups,Wish\n"}, {"Mine", ",Sun,Moon\nAce of Cups,Light\n"}});
  CHECK(imported(workbook, {{.sheet = 0, .skip = true}, {.sheet = 1, .name = "Fool"}}) ==
        "fool,sun,ace-of-cups,Light\n");
}

TEST_CASE("an exported list imports back unchanged") {
  SeededChance chance(7);
  SpellList list = generate(chance);
  list.entries.set(Asterism::at(0), {});
  list.entries.set(Asterism::at(1), {.fizzle = true});
  list.entries.set(Asterism::at(2),
                   {.spell = "=HYPERLINK(\"x\", 1)", .inverted = {Corner::focus, Corner::cathexis}});
  list.entries.set(Asterism::at(3), {.spell = "Fizzle", .note = "- one;\n- two"});
  list.entries.set(Asterism::at(4), {.spell = "The Tower", .note = "Focus"});
  const std::string csv = write_csv(rows_of(list.entries));
  CHECK(csv.starts_with(
      "focus,fulcrum,cathexis,spell,inverted,note\nfool,wheel-of-fortune,two-of-swords,(fizzle),,\n"));
  const ListReading reading = read_list(read_delimited(csv));
  CHECK(with_entries(list, reading.entries, true) == list);
  CHECK(write_csv(rows_of(with_entries({}, reading.entries, true).entries)) == csv);
}

TEST_CASE("whole names are known in French, Italian, Spanish and German") {
  for (const std::string_view row :
       {"La Roue de Fortune,La Maison de Dieu,Huit d’Épées", "La Ruota della Fortuna,La Torre,Otto di Spade",
        "La Rueda de la Fortuna,La Torre,El Ocho de Espadas",
        "Das Rad des Schicksals,Der Turm,Acht der Schwerter"})
    CHECK(imported(text(row, ",Light")) == imported("Wheel of Fortune,Tower,8 of Swords,Light"));
  CHECK(imported("Gli Amanti,Die Mäßigkeit,König der Stäbe,Light") ==
        "lovers,temperance,king-of-wands,Light\n");
}

TEST_CASE("beside a Prince, and with no King, the Knight is the king") {
  const auto ranks = [](std::string_view first, std::string_view second) {
    return imported(text("focus,fulcrum,cathexis,spell\nMagus,Art,", first, " of Disks,Light\nMagus,Art,",
                         second, " of Disks,Bless"));
  };
  CHECK(ranks("Prince", "Knight") ==
        "magician,temperance,knight-of-pentacles,Light\nmagician,temperance,king-of-pentacles,Bless\n");
  CHECK(ranks("Prince", "King") == ranks("Prince", "Knight"));
  CHECK(ranks("Knight", "King") == ranks("Prince", "Knight"));
  CHECK(imported("Magus,Art,Knight of Disks,Prince of Lies") ==
        "magician,temperance,knight-of-pentacles,Prince of Lies\n");
}

}  // namespace
}  // namespace asterism::spreadsheets
