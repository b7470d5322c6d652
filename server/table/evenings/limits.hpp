#pragma once

#include "table/core/documents.hpp"

namespace asterism::limits {

inline constexpr Time silence_between_evenings = Time{5} * 60 * 60 * 1000;

}  // namespace asterism::limits
