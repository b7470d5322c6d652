#pragma once

#include <cstddef>

namespace asterism::limits {

inline constexpr std::size_t message = 65'536;  ///< bytes in a WebSocket message, or a JSON body

}  // namespace asterism::limits
