#include "spreadsheets/cells/encoding.hpp"

#include <compact_enc_det/compact_enc_det.h>
#include <unicode/ucnv.h>

#include <cstdint>
#include <map>
#include <memory>

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "spreadsheets/cells/words.hpp"
#include "spreadsheets/cells/worksheet.hpp"

/// How much of a file the detector reads. It has no header.
extern std::int32_t FLAGS_enc_detect_fast_max_kb;

namespace asterism::spreadsheets {
namespace {

constexpr std::string_view not_text = "This is not a text file. Save the spreadsheet as CSV.";

/// What is saved under one of these names may use the whole of a larger set, and browsers read it so.
std::string widest_form(const std::string& encoding) {
  static const std::map<std::string, std::string> supersets{
      {"us-ascii", "UTF-8"},          {"iso-8859-1", "windows-1252"}, {"iso-8859-9", "windows-1254"},
      {"iso-8859-11", "windows-874"}, {"gb2312", "GB18030"},          {"gbk", "GB18030"},
      {"euc-kr", "windows-949"}};
  const std::string* superset = find_in(supersets, lower_case(encoding));
  return superset != nullptr ? *superset : encoding;
}

void refuse_documents(std::string_view bytes) {
  require(!bytes.starts_with("PK\x03\x04") && !bytes.starts_with("\xD0\xCF\x11\xE0"), Code::bad_request,
          "This is a workbook, not text. Import it on the Spell list page, or save it as CSV.");
  require(!bytes.starts_with("%PDF-") && !bytes.starts_with("{\\rtf"), Code::bad_request, "This is ",
          bytes.starts_with('%') ? "a PDF" : "an RTF document",
          ", not plain text. Open it, copy what you want, and paste that.");
}

}  // namespace

std::string encoding_of(std::string_view bytes) {
  [[maybe_unused]] static const std::int32_t reads_it_all = FLAGS_enc_detect_fast_max_kb = max_bytes >> 10U;
  int bytes_read = 0;
  bool is_reliable = false;
  // Without the hint, a Western file with one accent is often taken for a Central European one.
  const Encoding found = CompactEncDet::DetectEncoding(
      bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr, nullptr, MSFT_CP1252, UNKNOWN_LANGUAGE,
      CompactEncDet::QUERY_CORPUS, true, &bytes_read, &is_reliable);
  return widest_form(MimeEncodingName(found));
}

std::string to_utf8(std::string_view bytes, const std::string& encoding) {
  refuse_documents(bytes);
  require(encoding != MimeEncodingName(BINARYENC), Code::bad_request, not_text);
  UErrorCode status = U_ZERO_ERROR;
  // ICU would take a name that it does not list for the path of a file.
  const char* listed_name = ucnv_getAlias(widest_form(encoding).c_str(), 0, &status);
  const std::unique_ptr<UConverter, void (*)(UConverter*)> converter(
      listed_name != nullptr ? ucnv_open(listed_name, &status) : nullptr, ucnv_close);
  require(converter != nullptr, Code::bad_request, in_quotes(encoding),
          " is not an encoding that can be read. Save the file as UTF-8.");
  ucnv_setToUCallBack(converter.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);

  std::string utf8;
  const auto convert = [&] {
    status = U_ZERO_ERROR;
    utf8.resize(static_cast<std::size_t>(ucnv_toAlgorithmic(
        UCNV_UTF8, converter.get(), utf8.data(), static_cast<std::int32_t>(utf8.size()),
        bytes.empty() ? "" : bytes.data(), static_cast<std::int32_t>(bytes.size()), &status)));
  };
  convert();  // only measures
  if (status == U_BUFFER_OVERFLOW_ERROR) convert();
  require(status <= U_ZERO_ERROR, Code::bad_request, "This file cannot be read as ", encoding,
          ". It is in another encoding, or is cut short or damaged.");
  require(utf8.find('\0') == std::string::npos, Code::bad_request, not_text);
  utf8.erase(0, utf8.size() - without_byte_order_mark(utf8).size());
  return utf8;
}

}  // namespace asterism::spreadsheets
