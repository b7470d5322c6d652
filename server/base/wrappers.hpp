// Small types that say how a value is written down.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "base/id.hpp"
#include "base/reflect.hpp"

namespace asterism {

/// An optional member is left out when empty; a nullable one is always there, and written as null.
template <class T>
struct Nullable : std::optional<T> {
  using std::optional<T>::optional;
  Nullable(std::optional<T> value) : std::optional<T>(std::move(value)) {}
};

/// A member whose own members are written in its place, beside its neighbours.
template <class T>
struct Inline {
  T value;
};

/// Some members of a record, as a command sends them.
template <Record T>
struct Patch {
  T values{};
  std::uint64_t given = 0;  ///< a bit for each member, in order

  template <class Member, class Value>
  Patch& set(Member T::*member, Value&& value) {
    values.*member = std::forward<Value>(value);
    given |= bit_of(member);
    return *this;
  }

  template <class Member>
  bool gives(Member T::*member) const {
    return (given & bit_of(member)) != 0;
  }

  T applied_to(T record) const {
    record.visit_members([&](auto&... members) {
      values.visit_members([&](const auto&... replacements) {
        int index = 0;
        ((given >> index++ & 1U ? void(members = replacements) : void()), ...);
      });
    });
    return record;
  }

 private:
  template <class Member>
  std::uint64_t bit_of(Member T::*member) const {
    std::uint64_t bit = 1;
    std::uint64_t found = 0;
    for_each_member(values, [&](std::string_view, const auto& candidate) {
      if (static_cast<const void*>(&candidate) == &(values.*member)) found = bit;
      bit <<= 1U;
    });
    return found;
  }
};

/// A list of types. Each feature keeps its own list of commands or events, and `VariantOf` joins them.
/// Each alternative has a `static constexpr std::string_view type`, which is written beside its members.
template <class... Types>
struct TypeList {
  using Variant = std::variant<Types...>;
};

template <class... Left, class... Right>
TypeList<Left..., Right...> operator+(TypeList<Left...>, TypeList<Right...>);

template <class... Lists>
using VariantOf = typename decltype((Lists{} + ...))::Variant;

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
inline constexpr bool is_patch = false;
template <class T>
inline constexpr bool is_patch<Patch<T>> = true;

}  // namespace asterism
