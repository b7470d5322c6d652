// From a file's bytes to text: compact_enc_det names the encoding, and ICU decodes it.
#pragma once

#include <string>
#include <string_view>

namespace asterism::spreadsheets {

/// The likeliest encoding, by its name on the web.
std::string encoding_of(std::string_view bytes);

/// Without a byte order mark. Refuses an unknown encoding, and bytes that are not text in this one.
std::string to_utf8(std::string_view bytes, const std::string& encoding);

}  // namespace asterism::spreadsheets
