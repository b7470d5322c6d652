// Lists of types. Each feature lists its own commands or events, and the campaign joins the lists.
#pragma once

#include <concepts>
#include <cstddef>
#include <variant>

namespace asterism {

/// As a `Variant`, each alternative has a `static constexpr std::string_view type`, which is written beside
/// its members.
template <class... Types>
struct TypeList {
  using Variant = std::variant<Types...>;
  template <template <class...> class Template>
  using Into = Template<Types...>;

  static constexpr std::size_t size = sizeof...(Types);
  template <class T>
  static constexpr bool holds = (std::same_as<T, Types> || ...);

  /// Of the first that is a `T`, or is made of one.
  template <class T>
  static constexpr std::size_t index_of() {
    std::size_t index = 0;
    (void)((std::same_as<Types, T> || std::derived_from<Types, T> || (++index, false)) || ...);
    return index;
  }

  /// Calls `visit.operator()<T>()` for each in order.
  template <class Visit>
  static void for_each([[maybe_unused]] Visit visit) {
    (visit.template operator()<Types>(), ...);
  }
};

template <class... Left, class... Right>
TypeList<Left..., Right...> operator+(TypeList<Left...>, TypeList<Right...>);

template <class... Lists>
using Concat = decltype((Lists{} + ... + TypeList<>{}));

template <class... Lists>
using VariantOf = typename Concat<Lists...>::Variant;

}  // namespace asterism
