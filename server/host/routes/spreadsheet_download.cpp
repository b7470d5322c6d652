#include "host/routes/spreadsheet_download.hpp"

#include "base/containers.hpp"
#include "host/http/responses.hpp"
#include "spreadsheets/cells/delimited.hpp"
#include "spreadsheets/upload.hpp"

namespace asterism::host {

std::string_view option(const Request& request, std::string_view name,
                        std::initializer_list<std::string_view> choices) {
  const std::string_view given = request.query(name);
  if (given.empty()) return *choices.begin();
  require(contains(choices, given), Code::bad_request, "“", name, "” must be ",
          listed({choices.begin(), choices.end()}, "or"), ".");
  return given;
}

Response download(const Request& request, const std::string& title, std::vector<spreadsheets::Row> rows) {
  const std::string_view format = option(request, "format", {"csv", "excel-csv", "cells"});
  if (format == "cells") return answer(200, spreadsheets::as_workbook(title, std::move(rows)));
  using spreadsheets::CsvFor;
  return {.headers = {{"Content-Type", "text/csv; charset=utf-8"}, download_as(title, ".csv")},
          .body = spreadsheets::write_csv(rows, format == "csv" ? CsvFor::programs : CsvFor::spreadsheets)};
}

}  // namespace asterism::host
