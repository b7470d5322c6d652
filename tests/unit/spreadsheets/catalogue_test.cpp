#include "spreadsheets/books/catalogue_reader.hpp"
#include "spreadsheets/books/levels.hpp"
#include "spreadsheets/books/spell_cells.hpp"
#include "support.hpp"

namespace asterism::spreadsheets {
namespace {

using Names = std::vector<std::string>;

std::vector<Spell> spells_in(const Workbook& workbook, const Mappings& mappings = {}) {
  const CatalogueReading reading = read_catalogue(workbook, mappings);
  REQUIRE(lines_of(reading.findings.problems) == "");
  return reading.spells;
}

Spell spell_in(std::string_view csv) {
  return spells_in(read_delimited(csv)).at(0);
}

TEST_CASE("a book's columns are known by their usual titles") {
  const Spell expected{.name = "Moth Dance",
                       .level = 3,
                       .school = "illusion",
                       .classes = {"bard", "wizard"},
                       .casting_time = "1 action",
                       .range = "60 feet",
                       .duration = "1 minute",
                       .concentration = true,
                       .digest = "Moths.\nMany moths."};
  const std::string row =
      "Moth Dance,3rd,Illusion,\"Bard, Wizard\",1 action,60 feet,1 minute,Yes,No,\"Moths.\nMany moths.\"\n";
  CHECK(spell_in("My tome\n\nName,Level,School,Classes,Casting "
                 "Time,Range,Duration,Concentration,Ritual,Description\n" +
                 row) == expected);
  CHECK(spell_in("spell_name,Spell Level,spell_school,Class,cast_time,RANGE,Duration,conc,is_ritual,Text\n" +
                 row) == expected);
}

TEST_CASE("a book's columns give a spell its numbers, which export and come back") {
  const std::vector<Spell> spells =
      spells_in(read_delimited("name,attack,save,on_save,damage,healing,numbers\n"
                               "Frog Rain,,Dexterity,half,3d6 + 2 poison,,\n"
                               "Balm,,,,,2d4 + MOD,\n"
                               "Sparks,,,,,,\"2 strikes, ranged attack, 1d6 fire; later the same\"\n"
                               "Fireball,,dex,half,10d6,,\n"
                               "Fire Bolt,ranged,,,1d10,,\n"
                               "Gloom,,,,varies,,\n"));
  Names numbers;
  Catalogue catalogue;
  for (const Spell& spell : spells) {
    numbers.push_back(spell.numbers ? written_numbers(*spell.numbers) : "");
    catalogue.write(spell);
  }
  CHECK(numbers == Names{"dex save, 3d6 + 2 poison, half on a save", "heals 2d4 + mod",
                         "2 strikes, ranged attack, 1d6 fire; later the same",
                         "dex save, 10d6, half on a save", "", ""});
  for (const Spell& back : spells_in(read_delimited(write_csv(rows_of(catalogue)))))
    CHECK(back.numbers == catalogue.find(back.name)->numbers);
}

TEST_CASE("a level may be a number, an ordinal, Cantrip or part of a phrase") {
  for (const auto* cell : {"0", "Cantrip", "cantrips", "Evocation cantrip", "Level 0 (Cantrips)"})
    CHECK(level_in(cell) == 0);
  for (const auto* cell : {"3", "3.0", "3rd", "Third", "Level 3", "3rd-level evocation (ritual)"})
    CHECK(level_in(cell) == 3);
  for (const auto* cell : {"10", "-1", "2.5", "high", "Sheet1", "5e spells", "Levels 1-3"})
    CHECK(!level_in(cell));
  const Spell spell = spell_in("name,level\nMoth Dance,3rd-level Illusion (ritual)\n");
  CHECK((spell.school == "illusion" && spell.ritual));
}

TEST_CASE("a sheet's name or a heading row gives the level of its spells") {
  const std::vector<Spell> spells =
      spells_in(workbook_of({{"Cantrips", "Name,Range\nSpark,Touch\n"},
                             {"Level 2", "Name,Range\nFirst Aid\n9th Level\nDoom,Self\n"},
                             {"Credits", "Thanks to all"}}));
  REQUIRE(spells.size() == 3);
  CHECK(std::array{*spells[0].level, *spells[1].level, *spells[2].level} == std::array{0, 2, 9});
}

TEST_CASE("yes may be TRUE, 1 or Yes") {
  for (const auto* cell : {"TRUE", "1", "Yes", "y", "Ritual"})
    CHECK(spell_in(text("name,ritual\nA,", cell)).ritual);
  for (const auto* cell : {"FALSE", "0", "No", "", "-"})
    CHECK(!spell_in(text("name,ritual\nA,", cell)).ritual);
}

TEST_CASE("classes may be split by commas or spaces, or stand inside braces") {
  for (const auto* cell : {"Bard, Wizard", "Bard Wizard", "{Bard,Wizard}", "['bard', 'wizard']",
                           "Bard (Lore); Wizard", "Bard [2024], Wizard [2024]", "[Bard], [Wizard]"}) {
    CHECK(spell_in(text("name\tclass\nA\t", cell)).classes == Names{"bard", "wizard"});
  }
  CHECK(spell_in("name\tclass\nA\tBlood Hunter, Bard").classes == Names{"blood hunter", "bard"});
}

TEST_CASE("a spell that is repeated for each of its classes is one spell") {
  const std::vector<Spell> spells =
      spells_in(read_delimited("Class,Name,Level\nBard,Spark,0\nDruid,SPARK,0\n"));
  REQUIRE(spells.size() == 1);
  CHECK(spells[0].classes == Names{"bard", "druid"});
}

TEST_CASE("a book's problems are named with their row and column") {
  CHECK(lines_of(read_catalogue(read_delimited("Name,Level,Ritual\nA,1,no\nB,12,no\nC,1,maybe\nA,2,no\n"))
                     .findings.problems) ==
        "row 3, column B: “12” is not a spell level. Write Cantrip, or 0 to 9.\n"
        "row 4, column C: “maybe” is neither yes nor no, for ritual.\n"
        "row 5, column A: “A” conflicts with the different spell of that name in row 2.\n");
}

TEST_CASE("a book with unknown titles is refused until its columns are mapped") {
  const Workbook workbook = read_delimited("Zauber;Grad\nFunke;1\n");
  CHECK(lines_of(read_catalogue(workbook).findings.problems).starts_with("No spells were found."));
  CHECK(spells_in(workbook, {{.columns = ColumnRoles{ColumnRole::spell, ColumnRole::level},
                              .first_row = 2}}) == std::vector<Spell>{{.name = "Funke", .level = 1}});
}

TEST_CASE("an exported catalogue imports back unchanged") {
  std::vector<Spell> spells{{.name = "=Sum", .classes = {"blood hunter"}, .digest = "- one,\n- \"two\""},
                            {.name = "Bare"}};
  for (const Spell* built_in : Catalogue().all()) spells.push_back(*built_in);
  const SpellList list = with_spells({}, spells, true);
  CHECK(with_spells({}, spells_in(read_delimited(write_csv(rows_of(list.catalogue)))), true) == list);
}

}  // namespace
}  // namespace asterism::spreadsheets
