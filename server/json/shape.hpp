// Which JSON shape a C++ type takes. The writer, the reader and the schema all follow these.
#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "base/one_of.hpp"
#include "base/reflect.hpp"
#include "base/wrappers.hpp"

namespace asterism::json {

template <class T>
concept Text = std::same_as<T, std::string> || std::same_as<T, std::string_view>;

template <class T>
concept Identifying = std::same_as<T, Token> || is_a<T, Id>;

/// Written as one word, from a set that is not fixed. `T::spelling` says what such a word looks like.
template <class T>
concept Worded = requires(const T& value) {
  T::from_word(value.word());
};

/// An object, whose keys are text, ids or names.
template <class T>
concept Map = requires {
  typename T::mapped_type;
};

/// An array.
template <class T>
concept List = !Text<T> && !Map<T> && requires(const T& list) {
  typename T::value_type;
  list.begin();
};

/// A type whose stored form is not its members. `from_stored_form` may refuse.
template <class T>
concept Proxied = requires(const T& value) {
  T::from_stored_form(value.stored_form());
};

/// An alternative of a variant, written with its `type` first.
template <class T>
concept Tagged = requires {
  std::string_view(T::type);
}
&&!std::is_member_pointer_v<decltype(&T::type)>;

}  // namespace asterism::json
