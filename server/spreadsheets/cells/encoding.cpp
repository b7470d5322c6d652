#include "spreadsheets/cells/encoding.hpp"

#include <array>
#include <bit>

#include "base/refusal.hpp"

namespace asterism::spreadsheets {
namespace {

constexpr char32_t first_surrogate = 0xD800;
constexpr char32_t first_low_surrogate = 0xDC00;
constexpr char32_t last_surrogate = 0xDFFF;
/// The least code point that needs one, two, three and four bytes of UTF-8.
constexpr std::array<char32_t, 4> least_for_length{0, 0x80, 0x800, 0x10000};

bool is_surrogate(char32_t point) {
  return point >= first_surrogate && point <= last_surrogate;
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    if (!take_code_point(bytes)) return false;
  }
  return true;
}

std::string from_windows_1252(std::string_view bytes) {
  // The code page is Latin-1, but for the 32 bytes from 0x80.
  constexpr std::u32string_view additions = U"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
  static_assert(additions.size() == 32);
  std::string out;
  for (const char letter : bytes) {
    const char32_t byte = static_cast<unsigned char>(letter);
    append_code_point(out, byte >= 0x80 && byte < 0xA0 ? additions[byte - 0x80] : byte);
  }
  return out;
}

std::string from_utf16(std::string_view bytes, std::endian order) {
  constexpr std::string_view damaged = "This file is UTF-16 text, but is cut short or damaged.";
  const auto take_unit = [&] {
    require(bytes.size() >= 2, Code::bad_request, damaged);
    const char32_t first = static_cast<unsigned char>(bytes[0]);
    const char32_t second = static_cast<unsigned char>(bytes[1]);
    bytes.remove_prefix(2);
    return order == std::endian::big ? first << 8U | second : second << 8U | first;
  };
  std::string out;
  while (!bytes.empty()) {
    char32_t point = take_unit();
    if (is_surrogate(point)) {
      const char32_t low = take_unit();
      require(point < first_low_surrogate && low >= first_low_surrogate && is_surrogate(low),
              Code::bad_request, damaged);
      point = 0x10000 + ((point - first_surrogate) << 10U) + (low - first_low_surrogate);
    }
    append_code_point(out, point);
  }
  return out;
}

/// Card names and separators are ASCII, so UTF-16 shows as a zero in every other byte.
std::optional<std::endian> utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return std::endian::little;
  if (bytes.starts_with("\xFE\xFF")) return std::endian::big;
  const std::string_view opening = bytes.substr(0, 4096);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t index = 0; index < opening.size(); ++index)
    zeros[index % 2] += opening[index] == 0 ? 1 : 0;
  if (zeros[0] > opening.size() / 4) return std::endian::big;
  if (zeros[1] > opening.size() / 4) return std::endian::little;
  return std::nullopt;
}

std::string decoded(std::string_view bytes) {
  if (const std::optional<std::endian> order = utf16_order(bytes)) return from_utf16(bytes, *order);
  if (is_utf8(bytes)) return std::string(bytes);
  require(!bytes.starts_with("\xEF\xBB\xBF"), Code::bad_request,
          "This file is UTF-8 text, but is cut short or damaged.");
  return from_windows_1252(bytes);
}

}  // namespace

std::optional<char32_t> take_code_point(std::string_view& bytes) {
  const auto lead = static_cast<unsigned char>(bytes.front());
  bytes.remove_prefix(1);
  if (lead < 0x80) return lead;
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > least_for_length.size()) return std::nullopt;
  char32_t point = lead & (0x7FU >> length);
  for (std::size_t taken = 1; taken < length; ++taken) {
    if (bytes.empty() || (static_cast<unsigned char>(bytes.front()) & 0xC0U) != 0x80U) return std::nullopt;
    point = point << 6U | (static_cast<unsigned char>(bytes.front()) & 0x3FU);
    bytes.remove_prefix(1);
  }
  if (point < least_for_length[length - 1] || point > 0x10FFFF || is_surrogate(point)) return std::nullopt;
  return point;
}

void append_code_point(std::string& out, char32_t point) {
  constexpr std::array<char32_t, 4> lead_for_length{0x00, 0xC0, 0xE0, 0xF0};
  std::size_t more = 0;
  while (more + 1 < least_for_length.size() && point >= least_for_length[more + 1]) ++more;
  out += static_cast<char>(lead_for_length[more] | point >> (6 * more));
  while (more-- > 0) out += static_cast<char>(0x80U | (point >> (6 * more) & 0x3FU));
}

std::string to_utf8(std::string_view bytes) {
  require(!bytes.starts_with("PK\x03\x04") && !bytes.starts_with("\xD0\xCF\x11\xE0"), Code::bad_request,
          "This is a workbook, not text. Import it on the Spell list page, or save it as CSV.");
  std::string utf8 = decoded(bytes);
  require(utf8.find('\0') == std::string::npos, Code::bad_request,
          "This is not a text file. Save the spreadsheet as CSV.");
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (utf8.starts_with(byte_order_mark)) utf8.erase(0, byte_order_mark.size());
  return utf8;
}

}  // namespace asterism::spreadsheets
