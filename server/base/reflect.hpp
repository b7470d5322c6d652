// Lets a type name its members once, so that JSON, the schema and the archive need no code for it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

namespace asterism {

/// How far a type may travel. The protocol refuses, at compile time, to encode a stored type.
enum class Reach : std::uint8_t { stored, shown };

namespace reflect {

constexpr std::size_t count_names(std::string_view list) {
  std::size_t count = list.empty() ? 0 : 1;
  for (const char letter : list) count += letter == ',' ? 1 : 0;
  return count;
}

/// Splits "a, b, class_" into its names. A last underscore, which dodges a keyword, is dropped.
template <std::size_t Count>
constexpr std::array<std::string_view, Count> split_names(std::string_view list) {
  std::array<std::string_view, Count> names{};
  for (std::string_view& name : names) {
    list.remove_prefix(list.find_first_not_of(", "));
    name = list.substr(0, list.find(','));
    list.remove_prefix(name.size());
    if (name.ends_with('_')) name.remove_suffix(1);
  }
  return names;
}

}  // namespace reflect

#define ASTERISM_NAMES_OF(...) \
  ::asterism::reflect::split_names<::asterism::reflect::count_names(#__VA_ARGS__)>(#__VA_ARGS__)

// The structured binding stops compiling when a member is missing from the list.
#define ASTERISM_MEMBERS(reach_, ...)                                   \
  static constexpr ::asterism::Reach reach = reach_;                    \
  static constexpr auto member_names = ASTERISM_NAMES_OF(__VA_ARGS__);  \
  template <class Visitor>                                              \
  decltype(auto) visit_members(Visitor&& visitor_) {                    \
    return visitor_(__VA_ARGS__);                                       \
  }                                                                     \
  template <class Visitor>                                              \
  decltype(auto) visit_members(Visitor&& visitor_) const {              \
    __VA_OPT__({ [[maybe_unused]] const auto& [__VA_ARGS__] = *this; }) \
    return visitor_(__VA_ARGS__);                                       \
  }

/// Lists every member of a struct that may be sent to a browser, or stored.
#define ASTERISM_SHOWN(...) ASTERISM_MEMBERS(::asterism::Reach::shown, __VA_ARGS__)
/// Lists every member of a struct that may be stored, and never sent.
#define ASTERISM_STORED(...) ASTERISM_MEMBERS(::asterism::Reach::stored, __VA_ARGS__)

/// Declares an enum that is written by name.
#define ASTERISM_ENUM(Name, ...)                                       \
  enum class Name : std::uint8_t { __VA_ARGS__ };                      \
  inline constexpr auto Name##_names = ASTERISM_NAMES_OF(__VA_ARGS__); \
  constexpr const auto& names_of(std::type_identity<Name>) {           \
    return Name##_names;                                               \
  }

template <class T>
concept Record = requires {
  T::member_names;
};

/// A type with a fixed set of named values, which converts to and from its index among them.
template <class T>
concept Named = requires {
  names_of(std::type_identity<T>{});
};

template <Named T>
constexpr const auto& all_names() {
  return names_of(std::type_identity<T>{});
}

template <Named T>
constexpr std::string_view name_of(T value) {
  return all_names<T>()[static_cast<std::size_t>(value)];
}

template <Named T>
constexpr std::optional<T> named(std::string_view name) {
  const auto& names = all_names<T>();
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (names[index] == name) return static_cast<T>(index);
  }
  return std::nullopt;
}

/// Calls `visitor(name, member)` for each member in order.
template <class T, class Visitor>
void for_each_member(T& record, Visitor&& visitor) {
  record.visit_members([&](auto&... members) {
    [[maybe_unused]] std::size_t index = 0;
    (visitor(T::member_names[index++], members), ...);
  });
}

}  // namespace asterism
