#include "spreadsheets/check.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <ostream>

#include "base/refusal.hpp"
#include "spreadsheets/cells/delimited.hpp"
#include "spreadsheets/columns/entry_cells.hpp"
#include "spreadsheets/lists/list_reader.hpp"
#include "spreadsheets/upload.hpp"

namespace asterism::spreadsheets {
namespace {

/// Stops just past the limit, which `UploadedFile` then names.
std::string contents_of(const std::filesystem::path& file) {
  std::string bytes(max_bytes + 1, '\0');
  std::ifstream in(file, std::ios::binary);
  in.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  require(in.is_open() && !in.bad(), Code::bad_request, "It cannot be read: ", std::strerror(errno), ".");
  bytes.resize(static_cast<std::size_t>(in.gcount()));
  return bytes;
}

}  // namespace

int check_file(const std::filesystem::path& file, std::ostream& out, std::ostream& err) {
  const auto tell = [&](const auto&... words) { err << text(file.string(), ": ", words..., "\n"); };
  try {
    const Workbook workbook = UploadedFile(contents_of(file), "").cells(Contents::list);
    const auto [entries, findings, blank_rows] = read_list(workbook);
    for (const SheetRemark& notice : findings.notices) tell("note: ", notice);
    for (const SheetRemark& problem : findings.problems) tell(problem);
    const std::size_t unlisted = findings.problem_count - findings.problems.size();
    if (unlisted > 0) tell("and ", unlisted, " more.");
    if (findings.problem_count > 0) return 1;
    out << write_csv(rows_of(with_entries({}, entries, true).entries));
    return 0;
  } catch (const Refusal& refusal) {
    tell(refusal.message);
    return 1;
  }
}

}  // namespace asterism::spreadsheets
