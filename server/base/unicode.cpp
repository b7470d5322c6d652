#include "base/unicode.hpp"

#include <unicode/unorm2.h>
#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>

namespace asterism {
namespace {

/// The most UTF-16 units that one code point folds to.
constexpr std::size_t longest_folding = 18;

void check(UErrorCode status) {
  if (status > U_ZERO_ERROR) throw std::runtime_error(u_errorName(status));
}

const UNormalizer2* case_folder() {
  UErrorCode status = U_ZERO_ERROR;
  const UNormalizer2* folder = unorm2_getNFKCCasefoldInstance(&status);
  check(status);
  return folder;
}

char32_t straightened(char32_t point) {
  if (point < U'`' || (point > U'`' && point < U'´')) return point;
  if (std::u32string_view(U"‘’‛ʼ′´`").find(point) != std::u32string_view::npos) return U'\'';
  return std::u32string_view(U"“”„").find(point) != std::u32string_view::npos ? U'"' : point;
}

template <class Visit>
void each_code_point(const UChar* units, std::int32_t size, Visit visit) {
  for (std::int32_t at = 0; at < size;) {
    UChar32 point = 0;
    U16_NEXT_UNSAFE(units, at, point);
    visit(static_cast<char32_t>(point));
  }
}

}  // namespace

std::string folded(std::string_view name) {
  std::u16string units(name.size(), u'\0');
  std::int32_t size = 0;
  while (!name.empty()) {
    const char32_t point = straightened(take_code_point(name));
    U16_APPEND_UNSAFE(units, size, point);
  }
  std::u16string result(units.size() * longest_folding, u'\0');
  UErrorCode status = U_ZERO_ERROR;
  size = unorm2_normalize(case_folder(), units.data(), size, result.data(),
                          static_cast<std::int32_t>(result.size()), &status);
  check(status);
  std::string out;
  each_code_point(result.data(), size, [&](char32_t point) { append_code_point(out, point); });
  return out;
}

std::string search_form(std::string_view words) {
  const UNormalizer2* folder = case_folder();
  std::string out;
  const auto keep = [&](char32_t point) {
    const bool is_accent = point >= 0x300 && point <= 0x36F;
    if (!is_accent) append_code_point(out, point);
  };
  std::array<UChar, longest_folding> parts{};
  while (!words.empty()) {
    const char32_t point = straightened(take_code_point(words));
    UErrorCode status = U_ZERO_ERROR;
    const std::int32_t size =
        unorm2_getDecomposition(folder, static_cast<UChar32>(point), parts.data(), longest_folding, &status);
    check(status);
    if (size < 0) keep(point);
    each_code_point(parts.data(), size, keep);
  }
  return out;
}

char32_t take_code_point(std::string_view& words) {
  const auto size = static_cast<std::int32_t>(std::min<std::size_t>(words.size(), U8_MAX_LENGTH));
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(words.data());
  std::int32_t taken = 0;
  UChar32 point = 0;
  U8_NEXT_OR_FFFD(bytes, taken, size, point);  // NOLINT: the macro is ICU's
  words.remove_prefix(static_cast<std::size_t>(taken));
  return static_cast<char32_t>(point);
}

void append_code_point(std::string& out, char32_t point) {
  std::array<std::uint8_t, U8_MAX_LENGTH> buffer{};
  std::uint8_t* bytes = buffer.data();
  std::size_t size = 0;
  U8_APPEND_UNSAFE(bytes, size, point);
  out.append(reinterpret_cast<const char*>(bytes), size);
}

}  // namespace asterism
