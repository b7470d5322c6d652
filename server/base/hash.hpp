#pragma once

#include <cstdint>
#include <string_view>

namespace asterism {

/// XXH3, which tells accidents apart and is no proof against design. It is stored, so it can never change.
std::uint64_t quick_hash(std::string_view bytes, std::uint64_t seed = 0);

}  // namespace asterism
