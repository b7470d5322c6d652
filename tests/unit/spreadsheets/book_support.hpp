#pragma once

#include "spreadsheets/books/catalogue_reader.hpp"
#include "support.hpp"

namespace asterism::spreadsheets {

inline CatalogueReading book(std::string_view bytes, std::string_view type = "text/plain") {
  return read_catalogue(UploadedFile(bytes, type).cells(Contents::book));
}

/// As the catalogue then has it.
inline Spell only_spell(std::string_view bytes) {
  const CatalogueReading reading = book(bytes);
  REQUIRE(lines_of(reading.findings.problems) == "");
  REQUIRE(reading.spells.size() == 1);
  return *with_spells({}, reading.spells, true).catalogue.own().front();
}

/// "Salt Road 3;Quiet Bell;", or else the problems.
inline std::string names_and_levels(std::string_view bytes) {
  const CatalogueReading reading = book(bytes);
  std::string names;
  for (const Spell& spell : reading.spells)
    names += text(spell.name, spell.level ? text(" ", *spell.level) : "", ";");
  return reading.findings.problem_count > 0 ? lines_of(reading.findings.problems) : names;
}

inline std::string notices_on(std::string_view bytes) {
  return lines_of(book(bytes).findings.notices);
}

}  // namespace asterism::spreadsheets
