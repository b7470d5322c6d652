// The readers of lists and books. An input is an upload: a file's bytes, or a workbook as JSON.
#include "json/document.hpp"
#include "json/write.hpp"
#include "spreadsheets/books/catalogue_reader.hpp"
#include "spreadsheets/books/spell_cells.hpp"
#include "spreadsheets/cells/delimited.hpp"
#include "spreadsheets/columns/entry_cells.hpp"
#include "spreadsheets/lists/list_reader.hpp"
#include "spreadsheets/upload.hpp"
#include "target.hpp"

namespace asterism::fuzz {
namespace {

using namespace spreadsheets;

/// One "any" covers thousands of asterisms, and writing those out would take all the fuzzer's time.
constexpr std::size_t most_entries_to_write = 60;

bool has_problems(const SheetFindings& findings) {
  const std::string report = json::shown(findings);
  expect(accepted([&] { json::Document{report}; }), "a report is JSON in UTF-8");
  return findings.problem_count > 0;
}

std::string csv_of(const ListReading& reading) {
  return write_csv(rows_of(with_entries({}, reading.entries, true).entries));
}

std::string csv_of(const CatalogueReading& reading) {
  return write_csv(rows_of(with_spells({}, reading.spells, true).catalogue));
}

template <class Read>
void expect_round_trip(Contents contents, const Read& read, const decltype(read(Workbook()))& reading) {
  std::string csv;
  if (!accepted([&] { csv = csv_of(reading); })) return;
  const Workbook exported = UploadedFile(csv, "text/csv; charset=utf-8").cells(contents);
  if (exported.front().rows.size() < 2) return;
  const auto again = read(exported);
  expect(!has_problems(again.findings), "what was imported and exported can be imported");
  expect(csv_of(again) == csv, "what was imported and exported comes back the same");
}

void try_cells(std::string_view upload) {
  Workbook workbook;
  const std::string_view type = upload.starts_with('{') ? "application/json" : "text/csv";
  // A table reads the same as either, and only a book can be anything else.
  if (!accepted([&] { workbook = UploadedFile(upload, type).cells(Contents::book); })) return;

  const ListReading list = read_list(workbook);
  if (!has_problems(list.findings) && list.entries.size() <= most_entries_to_write) {
    expect_round_trip(
        Contents::list, [](const Workbook& cells) { return read_list(cells); }, list);
  }
  const CatalogueReading catalogue = read_catalogue(workbook);
  if (!has_problems(catalogue.findings)) {
    expect_round_trip(
        Contents::book, [](const Workbook& cells) { return read_catalogue(cells); }, catalogue);
  }
}

}  // namespace
}  // namespace asterism::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  asterism::fuzz::try_cells(asterism::fuzz::as_text(bytes, size));
  return 0;
}
