#include "spreadsheets/upload.hpp"
#include "support.hpp"
#include "support/refused.hpp"

namespace asterism::spreadsheets {
namespace {

using Rows = std::vector<Row>;
using namespace std::string_view_literals;

Rows rows_in(std::string_view bytes, std::string_view type = "text/csv") {
  return UploadedFile(bytes, type).cells(Contents::list).front().rows;
}

std::string answer_to_bytes(std::string_view bytes) {
  return answer_to([&] { rows_in(bytes); });
}

std::string utf16(std::u16string_view units, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : units) {
    bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
  }
  return bytes;
}

TEST_CASE("UTF-8, UTF-16 and Windows-1252 give the same cells") {
  const Rows expected{{"Fée’s", "€ Œuf"}};
  CHECK(rows_in("Fée’s,€ Œuf") == expected);
  CHECK(rows_in("\uFEFFFée’s,€ Œuf") == expected);
  CHECK(rows_in("F\xE9\x65\x92s,\x80 \x8Cuf") == expected);
  for (const bool big_endian : {false, true}) {
    CHECK(rows_in(utf16(u"\uFEFFFée’s,€ Œuf", big_endian)) == expected);
    CHECK(rows_in(utf16(u"Fée’s,€ Œuf", big_endian)) == expected);
    CHECK(rows_in(utf16(u"\uFEFF🔥,火", big_endian)) == Rows{{"🔥", "火"}});
  }
}

TEST_CASE("any separator and any line end give the same cells") {
  for (const std::string_view separator : {",", ";", "\t", "|", ", ", " ; ", ":", "   "}) {
    for (const std::string_view end : {"\n", "\r\n", "\r"}) {
      CHECK(rows_in(text("a b", separator, "c", end, "d", separator, "e", end)) ==
            Rows{{"a b", "c"}, {"d", "e"}});
    }
  }
}

TEST_CASE("commas within cells do not hide another separator") {
  CHECK(rows_in("Mine, all mine\na;b, c, d\ne;f\n").back() == Row{"e", "f"});
  CHECK(rows_in("sep=;\na,b,c;d\n").back() == Row{"a,b,c", "d"});
}

TEST_CASE("quotes hold separators, line ends and quotes, and a row is counted as a spreadsheet counts it") {
  CHECK(rows_in("\"a,b\", \"c\r\nd\",\"\"\"e\"\"\"\n\nf,g") ==
        Rows{{"a,b", "c\nd", "\"e\""}, {}, {"f", "g"}});
  CHECK(rows_in("\"Kiss\" of Death\t5\" Nail") == Rows{{"\"Kiss\" of Death", "5\" Nail"}});
}

TEST_CASE("cells lose their outer spaces and invisible characters") {
  CHECK(rows_in("\u00A0a\u200B ,b\u00A0c,,,\n,,\n\x1A") == Rows{{"a", "b c"}});
}

TEST_CASE("what is not a whole text file is refused with its cause") {
  CHECK(answer_to_bytes("a,b\nc,\"d\ne,f\n") ==
        "bad_request: A quotation mark in row 2 is never closed. The file may be cut short.");
  CHECK(answer_to_bytes("PK\x03\x04 and so on").starts_with("bad_request: This is a workbook"));
  CHECK(
      answer_to_bytes("\x89PNG\r\n\x1A\n\0 and so on"sv).starts_with("bad_request: This is not a text file"));
  CHECK(answer_to_bytes("\xFF\xFE\x61\0\x62"sv).ends_with("cut short or damaged."));
}

TEST_CASE("empty cells and rows cost nothing, and each limit is named") {
  CHECK(rows_in("a,b\n" + std::string(100'000, ',') + std::string(100'000, '\n')) == Rows{{"a", "b"}});
  CHECK(answer_to_bytes(std::string(max_bytes + 1, 'a')) ==
        "too_large: A spreadsheet can be 16 MiB at most.");
  CHECK(answer_to_bytes(std::string(max_cells, ',') + "a") ==
        "too_large: A spreadsheet can hold 2000000 cells at most.");
}

TEST_CASE("a cell that a spreadsheet would run is written as text, and comes back as it was") {
  CHECK(write_csv({{"=1+1", "+2", "-3", "@four", "a-b", "x;=5"}}) == "'=1+1,'+2,'-3,'@four,a-b,\"x;=5\"\n");
  const Row cells{"=SUM(A1,B1)", "'=quoted", "'plain", "-", "say \"no\"", "two\nlines"};
  const Row back = rows_in(write_csv({cells})).front();
  REQUIRE(back.size() == cells.size());
  for (std::size_t index = 0; index < cells.size(); ++index) CHECK(unguarded(back[index]) == cells[index]);
}

TEST_CASE("a cell that a spreadsheet would turn into a number or a date is guarded in a file for one") {
  for (const std::string cell : {"007", "1/2", "1.50", "1e3", "May 5", "€5", "true", "12345678901234567"}) {
    CHECK(write_csv({{cell}}, CsvFor::spreadsheets) == "\uFEFF'" + cell + "\n");
    CHECK(unguarded("'" + cell) == cell);
    CHECK(write_csv({{cell}}) == cell + "\n");
    CHECK(write_csv({{"'" + cell}}) == "''" + cell + "\n");
  }
  CHECK(write_csv({{"0", "12", "1d6", "60 feet", "May"}}, CsvFor::spreadsheets) ==
        "\uFEFF0,12,1d6,60 feet,May\n");
}

TEST_CASE("a workbook's cells may be text, numbers, booleans or null") {
  const Workbook workbook =
      UploadedFile(R"({"sheets":[{"name":" One ","rows":[[" a",10,null,1.5,true],null,[]]}]})",
                   "application/json; charset=utf-8")
          .cells(Contents::list);
  CHECK(workbook.front().name == "One");
  CHECK(workbook.front().rows == Rows{{"a", "10", "", "1.5", "TRUE"}});
  CHECK(answer_to([] {
          UploadedFile(R"({"sheets":[{"rows":[[{}]]}]})", "application/json").cells(Contents::list);
        }).starts_with("bad_request"));
}

TEST_CASE("a file's encoding is named, and a charset that is given is obeyed") {
  const std::string_view russian =
      "Name,Text\n\xCB\xF3\xED\xED\xFB\xE9 \xEC\xEE\xF1\xF2,\xCC\xEE\xF1\xF2 \xE8\xE7 \xF1\xE2\xE5\xF2\xE0.";
  CHECK(UploadedFile(russian, "text/csv").encoding() == "windows-1251");
  CHECK(rows_in(russian).back() == Row{"Лунный мост", "Мост из света."});
  CHECK(rows_in("\xD4\xC2\xB9\xE2", "text/csv; Charset=\"GBK\"") == Rows{{"月光"}});
  CHECK(rows_in("é", "text/csv;charset=iso-8859-1") == Rows{{"Ã©"}});
  CHECK(answer_to([] {
          rows_in("caf\xE9!", "text/csv; charset=utf-8");
        }).starts_with("bad_request: This file cannot be read as utf-8."));
  CHECK(answer_to([] {
          rows_in("a", "text/csv; charset=../x");
        }).starts_with("bad_request: “../x” is not an encoding"));
}

TEST_CASE("one accent, anywhere in a long file, is read rightly") {
  std::string lines;
  while (lines.size() < 600'000) lines += "Salt Road,3,A path of salt bears you over water.\n";
  for (const auto& [word, encoding] : {std::pair{"Lumière", "UTF-8"}, {"Lumi\xE8re", "windows-1252"}}) {
    for (const std::string& file : {word + lines, text(lines, word, lines), lines + word})
      CHECK(UploadedFile(file, "").encoding() == encoding);
  }
}

}  // namespace
}  // namespace asterism::spreadsheets
