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
  // Without a byte order mark, Excel takes UTF-8 for the machine's own code page.
  return {.headers = {{"Content-Type", "text/csv; charset=utf-8"}, download_as(title, ".csv")},
          .body = text(format == "excel-csv" ? "\uFEFF" : "", spreadsheets::write_csv(rows))};
}

}  // namespace asterism::host
