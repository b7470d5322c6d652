#include "host/http/images.hpp"

#include <cstdint>
#include <optional>

#include "base/refusal.hpp"
#include "host/common/limits.hpp"
#include "host/common/secrets.hpp"

namespace asterism::host {
namespace {

using namespace std::string_view_literals;

struct Size {
  std::uint32_t width;
  std::uint32_t height;
};

// Bytes past the end read as 0, which no check below accepts.
std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t count) {
  std::uint32_t number = 0;
  for (; count > 0; --count, ++at) number = number << 8U | (at < bytes.size() ? std::uint8_t(bytes[at]) : 0U);
  return number;
}

std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t count) {
  std::uint32_t number = 0;
  while (count-- > 0) number = number << 8U | big_endian(bytes, at + count, 1);
  return number;
}

bool has_at(std::string_view bytes, std::size_t at, std::string_view mark) {
  return at <= bytes.size() && bytes.substr(at).starts_with(mark);
}

std::optional<Size> png_size(std::string_view bytes) {
  if (!bytes.starts_with("\x89PNG\r\n\x1a\n") || !has_at(bytes, 12, "IHDR")) return std::nullopt;
  if (bytes.rfind("IEND") == std::string_view::npos) return std::nullopt;
  return Size{big_endian(bytes, 16, 4), big_endian(bytes, 20, 4)};
}

std::optional<Size> jpeg_size(std::string_view bytes) {
  if (!bytes.starts_with("\xff\xd8")) return std::nullopt;
  for (std::size_t at = 2; big_endian(bytes, at, 1) == 0xff;) {
    const std::uint32_t marker = big_endian(bytes, at + 1, 1);
    const bool starts_frame = marker >= 0xc0 && marker <= 0xc2;
    if (starts_frame && bytes.find("\xff\xd9", at) != std::string_view::npos) {
      return Size{big_endian(bytes, at + 7, 2), big_endian(bytes, at + 5, 2)};
    }
    if (starts_frame) break;
    at += marker == 0xff ? 1 : 2 + big_endian(bytes, at + 2, 2);
  }
  return std::nullopt;
}

std::optional<Size> webp_size(std::string_view bytes) {
  if (!bytes.starts_with("RIFF") || little_endian(bytes, 4, 4) + std::size_t{8} > bytes.size())
    return std::nullopt;
  constexpr std::uint32_t low_14 = 0x3fff;
  if (has_at(bytes, 8, "WEBPVP8X"))
    return Size{little_endian(bytes, 24, 3) + 1, little_endian(bytes, 27, 3) + 1};
  if (has_at(bytes, 8, "WEBPVP8 ") && has_at(bytes, 23, "\x9d\x01\x2a")) {
    return Size{little_endian(bytes, 26, 2) & low_14, little_endian(bytes, 28, 2) & low_14};
  }
  if (has_at(bytes, 8, "WEBPVP8L") && has_at(bytes, 20, "/")) {
    const std::uint32_t packed = little_endian(bytes, 21, 4);
    return Size{(packed & low_14) + 1, (packed >> 14U & low_14) + 1};
  }
  return std::nullopt;
}

}  // namespace

std::string_view checked_image_type(std::string_view image) {
  require(image.size() <= limits::image, Code::too_large, "A card's image may be at most 1 MiB.");
  for (const auto& [type, size] :
       {std::pair("image/png"sv, png_size(image)), std::pair("image/jpeg"sv, jpeg_size(image)),
        std::pair("image/webp"sv, webp_size(image))}) {
    if (!size || size->width == 0 || size->height == 0) continue;
    // A small file can unpack to gigabytes in a player's phone.
    require(size->width <= limits::image_side && size->height <= limits::image_side, Code::too_large,
            "A card's image may be at most ", limits::image_side, " pixels on a side.");
    return type;
  }
  refuse(Code::bad_request, "A card's image must be a whole PNG, JPEG or WebP file.");
}

storage::ArtRow describe_image(std::string_view card, std::string_view image) {
  checked_image_type(image);
  return {std::string(card), version_of(image), static_cast<std::int64_t>(image.size())};
}

}  // namespace asterism::host
