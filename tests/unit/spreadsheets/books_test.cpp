// Books in tables, as people lay them out.
#include "book_support.hpp"
#include "spreadsheets/books/levels.hpp"
#include "spreadsheets/books/markup.hpp"

namespace asterism::spreadsheets {
namespace {

TEST_CASE("an explicit no is no, and only a blank borrows from the built-in spell") {
  const auto flags = [](std::string_view row) {
    const Spell spell = only_spell(text("Name,Concentration,Ritual,Healing,Duration,Description\n", row));
    return std::array{spell.concentration, spell.ritual, spell.healing};
  };
  for (const std::string_view no : {"No", "0", "FALSE", "FAUX"}) {
    CHECK(flags(text("Detect Magic,", no, ",", no)) == std::array{false, false, false});
    CHECK(flags(text("Cure Wounds,,,", no)) == std::array{false, false, false});
    CHECK(flags(text("Balm,", no, ",,", no, ",Concentration,It heals a wound.")) ==
          std::array{false, false, false});
  }
  CHECK(flags("Detect Magic,,no") == std::array{true, false, false});
  CHECK(flags("Detect Magic") == std::array{true, true, false});
  CHECK(flags("Balm,,,,Concentration,It heals a wound.") == std::array{true, false, true});
}

TEST_CASE("text on higher levels follows the description, wherever its column is") {
  CHECK(only_spell("Name,higher_level,Text\nEmber,Add 1d6.,Sparks.").digest ==
        "Sparks.\n\nAt Higher Levels. Add 1d6.");
  CHECK(only_spell("Name,Text,Upcast\nEmber,Sparks.,At Higher Levels: more.").digest ==
        "Sparks.\n\nAt Higher Levels: more.");
  CHECK(only_spell("Name,Text,Upcast\nEmber,Sparks.,No").digest == "Sparks.");
  CHECK(only_spell("Name,At Higher Levels\nBless,One more.").digest ==
        Catalogue().find("Bless")->digest + "\n\nAt Higher Levels. One more.");
}

TEST_CASE("every column that holds something and was left out is named") {
  CHECK(notices_on("Name,Components,Text,Effect,Empty,Element,\nEmber,V,Sparks.,Burn,,Plasma,stray\n") ==
        "These columns were left out: “Components”, “Effect”, “Element” and column G.\n");
  CHECK(notices_on("Name,Level\nEmber,1\n") == "");
}

TEST_CASE("a spell under its wizard's name is the built-in one, and shows as the book has it") {
  const std::vector<std::pair<std::string, std::string>> names{
      {"Bigby’s Hand", "Arcane Hand"},
      {"Drawmij's Instant Summons", "Instant Summons"},
      {"Evard's Black Tentacles", "Black Tentacles"},
      {"Leomund's Secret Chest", "Secret Chest"},
      {"Leomunds Tiny Hut", "Tiny Hut"},
      {"MELF'S ACID ARROW", "Acid Arrow"},
      {"Mordenkainen's Faithful Hound", "Faithful Hound"},
      {"Mordenkainen's Magnificent Mansion", "Magnificent Mansion"},
      {"Mordenkainen's Private Sanctum", "Private Sanctum"},
      {"Mordenkainen's Sword", "Arcane Sword"},
      {"Nystul's Magic Aura", "Arcanist's Magic Aura"},
      {"Otiluke's Freezing Sphere", "Freezing Sphere"},
      {"Otiluke's Resilient Sphere", "Resilient Sphere"},
      {"Otto's Irresistible Dance", "Irresistible Dance"},
      {"Rary's Telepathic Bond", "Telepathic Bond"},
      {"Tasha's Hideous Laughter", "Hideous Laughter"},
      {"Tenser's Floating Disk", "Floating Disk"}};
  for (const auto& [wizards, plain] : names) {
    const Catalogue catalogue = with_spells({}, book("Name\n" + wizards).spells, false).catalogue;
    REQUIRE(Catalogue().find(plain) != nullptr);
    Spell expected = *Catalogue().find(plain);
    expected.name = wizards;
    CHECK(*catalogue.find(plain) == expected);
    CHECK(catalogue.all().size() == Catalogue().all().size());
  }
}

TEST_CASE("titles, footers and fences are not spells") {
  const std::string table = "Name,Level\nSalt Road,3\n";
  for (const std::string_view footer :
       {"Total,1", "Total: 1", "1 spells", "Page 1 of 2", "7", "© 2024 Sam", "Source: my notes",
        "Compiled by Sam", "https://example.com/spells", "* needs a focus", "All of these are free to use.",
        "End of list", "\nfor the Tuesday game", "Wizard Spells", "Mine,Mine", "\nThe Marsh\nName,Level",
        "---,---"}) {
    CAPTURE(footer);
    CHECK(names_and_levels(text("Spells\nBy,Sam\n\n", table, footer)) == "Salt Road 3;");
  }
  CHECK(notices_on(table + "Page 1") ==
        "row 3: “Page 1” reads as a title or a footer, so it was left out.\n");
  CHECK(names_and_levels("```\n" + table + "```\n") == "Salt Road 3;");
  CHECK(names_and_levels("Sure, here it is:\n```csv\n" + table + "```\nMore, if you like") == "Salt Road 3;");
  CHECK(only_spell("Name,Aim,Text\nA,,\"One\n```\nTwo\"").digest.ends_with("Two"));
}

TEST_CASE("a spell is not a heading or a footer") {
  for (const std::string_view name :
       {"Cantrip Mastery", "Level Drain", "Second Level Wind", "First Aid", "Total Eclipse", "Page Turner",
        "Steal Spells", "Source of Life", "End of Days", "Power Word: Nap"}) {
    CHECK(names_and_levels(text("Name,Level\nSalt Road,3\n\n", name, ",\nQuiet Bell,")) ==
          text("Salt Road 3;", name, ";Quiet Bell;"));
  }
  CHECK(names_and_levels("Wizard Cantrips\nName\nSpark\n2nd Level (3 slots)\nGlim\nLevel III\nDoom") ==
        "Spark 0;Glim 2;Doom 3;");
}

TEST_CASE("a table to roll on is a book") {
  for (const std::string_view title : {"Roll", "d20", "1d8", "#", "Notes"})
    CHECK(names_and_levels(text("Spells\n", title, ",Spell\n1-2,Salt Road\n3,Quiet Bell")) ==
          "Salt Road;Quiet Bell;");
  CHECK(names_and_levels("Roll,Spell,Roll,Spell\n1,A,3,C\n2,B") == "A;C;B;");
  CHECK(names_and_levels("Spell,Level,Spell,Level\nA,1,B,2")
            .starts_with("row 1, column C: This is a second column"));
  CHECK(read_catalogue(workbook_of({{"2nd Level", "Roll,Spell\n1,Glim"}})).spells.at(0).level == 2);
  CHECK(!read_catalogue(workbook_of({{"5th Edition", "Roll,Spell\n1,Glim"}})).spells.at(0).level);
}

TEST_CASE("a level is read in its usual spellings") {
  for (const auto* cell : {"3环", "三环", "第3级", "３", "III", "three", "3e", "3º", "3.", "Niveau 3",
                           "3. Grad", "Lv. 3", "3-й уровень"})
    CHECK_MESSAGE(level_under_title(cell) == 3, std::string(cell));
  for (const auto* cell : {"戏法", "C", "0th", "Tour de magie", "Truco", "Zaubertrick", "Заговор"})
    CHECK_MESSAGE(level_under_title(cell) == 0, std::string(cell));
  for (const auto* cell : {"十一环", "X", "-1", "2.5", "3-5", "Wizard 3, Cleric 4", "high"})
    CHECK_MESSAGE(!level_under_title(cell), std::string(cell));
}

TEST_CASE("markup becomes plain text, and plain text stays") {
  CHECK(
      without_markup("<p>Caf&eacute; &amp; <b\nclass=\"x\">tea</b>&nbsp;&#8212;</p>\n<p>Two<br>lines</p>") ==
      "Café & tea —\n\nTwo\nlines");
  CHECK(without_markup("<ul><li><p>One</p></li><li>Two</li></ul>") == "• One\n\n• Two");
  CHECK(without_markup(
            "<table><tr><th>d4</th><th><p>What</p></th></tr><tr><td>1</td><td>Fog</td></tr></table>") ==
        "d4 | What\n1 | Fog");
  CHECK(without_markup("***Fog.*** See _this_ [page](http://x).\n\n2. a\n3. b") ==
        "Fog. See this page.\n\n2. a\n3. b");
  CHECK(without_markup("{@damage 8d6}, {@scaledamage 8d6|3-9|1d6}, {@b {@spell light|PHB}}, {@dc 15}") ==
        "8d6, 1d6, light, DC 15");
  CHECK(without_markup(
            "[[/r 2d6]], [[/damage 1d4 fire average=true]], @UUID[a.b]{Fog}, &amp;Reference[prone]") ==
        "2d6, 1d4 fire, Fog, prone");
  CHECK(names_and_levels("| **Name** | Level |\n|:-|-|\n| [Glim](x) | 1 |\n| <b>Fog</b>&nbsp; | 2 |") ==
        "Glim 1;Fog 2;");
  for (const std::string_view plain :
       {"2*3*4 feet, if a < b & c > d", "Say <your name>.", "[Note]: this", "{@unclosed [[too"})
    CHECK(without_markup(plain) == plain);
}

TEST_CASE("a spell is not a header, though its cells read as titles") {
  CHECK(names_and_levels(
            "Name,Level,Kind,Ritual,Page\nGlim,1,Spell,Ritual,7\nSort,2,Spell,No\nSpells\nFog,3") ==
        "Glim 1;Sort 2;Fog 3;");
  CHECK(names_and_levels("Name,Level\nGlim,1\nLevel,Spell,Page\n2,Fog") == "Glim 1;Fog 2;");
}

}  // namespace
}  // namespace asterism::spreadsheets
