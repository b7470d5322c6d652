// Card art is checked, not decoded: no image parser runs in the process that holds the secrets.
#pragma once

#include <string_view>

#include "storage/database/rows.hpp"

namespace asterism::host {

/// The media type of a whole PNG, JPEG or WebP image of a sane size. Refuses anything else, such as SVG,
/// which can hold script.
std::string_view checked_image_type(std::string_view image);

/// Checks an image, and gives it a version.
storage::ArtRow describe_image(std::string_view card, std::string_view image);

}  // namespace asterism::host
