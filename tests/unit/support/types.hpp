#pragma once

#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "base/one_of.hpp"

namespace asterism {

/// The `type` of each alternative, in order.
template <class Variant>
std::vector<std::string_view> types_in() {
  return []<class... Types>(TypeList<Types...>) {
    return std::vector<std::string_view>{Types::type...};
  }(AlternativesOf<Variant>{});
}

}  // namespace asterism
