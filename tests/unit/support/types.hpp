#pragma once

#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace asterism {

/// The `type` of each alternative, in order.
template <class Variant>
std::vector<std::string_view> types_in() {
  return []<class... Types>(std::type_identity<std::variant<Types...>>) {
    return std::vector<std::string_view>{Types::type...};
  }(std::type_identity<Variant>{});
}

}  // namespace asterism
