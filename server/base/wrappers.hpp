// Small types that say how a value is written down.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "base/id.hpp"
#include "base/reflect.hpp"
#include "base/type_list.hpp"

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

  template <class Member, class Owner, class Value>
  Patch& set(Member Owner::*member, Value&& value) {
    values.*member = std::forward<Value>(value);
    given |= bit_of(member);
    return *this;
  }

  template <class Member, class Owner>
  bool gives(Member Owner::*member) const {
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
  template <class Member, class Owner>
  std::uint64_t bit_of(Member Owner::*member) const {
    std::uint64_t bit = 1;
    std::uint64_t found = 0;
    for_each_member(values, [&](std::string_view, const auto& candidate) {
      if (static_cast<const void*>(&candidate) == &(values.*member)) found = bit;
      bit <<= 1U;
    });
    return found;
  }
};

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
inline constexpr bool is_patch = false;
template <class T>
inline constexpr bool is_patch<Patch<T>> = true;

/// A member that is left out when empty: an optional, or a type that says that it is one.
template <class T>
concept Omissible = is_a<T, std::optional> || T::omissible;

}  // namespace asterism
