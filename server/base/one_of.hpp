// A variant for lists of a hundred types, where the standard one costs the compiler the square of their
// number. Unoptimised, copying a command and an entry makes 27 MB of code with it, 10 with Boost.Variant2,
// and 3 with this.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <new>

#include <type_traits>
#include <utility>
#include <variant>

#include "base/type_list.hpp"
#include "base/wrappers.hpp"

namespace asterism {

namespace one_of {

template <class T, class... Types>
constexpr std::size_t place_in(TypeList<Types...> /*list*/) {
  constexpr bool matches[]{std::is_same_v<T, Types>..., true};
  std::size_t place = 0;
  while (!matches[place]) ++place;
  return place;
}

template <class FirstType, class... Rest>
struct Room {
  using First = FirstType;
  static constexpr std::size_t size = std::max({sizeof(First), sizeof(Rest)...});
  static constexpr std::size_t alignment = std::max({alignof(First), alignof(Rest)...});
};

/// A `T` that is const if the bytes are.
template <class T, class Byte>
auto& object_at(Byte* bytes) {
  return *std::launder(reinterpret_cast<std::conditional_t<std::is_const_v<Byte>, const T, T>*>(bytes));
}

template <class T, class Visitor, class Byte>
decltype(auto) call(Visitor& visitor, Byte* bytes) {
  return visitor(object_at<T>(bytes));
}

template <class... Types, class Visitor, class Byte>
decltype(auto) dispatch(TypeList<Types...> /*list*/, std::size_t index, Visitor& visitor, Byte* bytes) {
  static constexpr std::array calls{&call<Types, Visitor, Byte>...};
  return calls[index](visitor, bytes);
}

}  // namespace one_of

/// `Kinds` is a struct derived from a `TypeList`, whose short name then stands for the list in each symbol.
/// Call `visit`, `get_if`, `get` and `holds_alternative` on it as on a `std::variant`, but unqualified.
template <class Kinds>
class OneOf {
  using Room = typename Kinds::template Into<one_of::Room>;
  template <class T>
  static constexpr std::size_t index_of = one_of::place_in<T>(Kinds{});

 public:
  using Alternatives = typename Kinds::template Into<TypeList>;

  OneOf() { construct(typename Room::First{}); }
  template <class T>
  requires(index_of<std::remove_cvref_t<T>> < Kinds::size) OneOf(T&& value) {  // NOLINT: no OneOf fits
    construct(std::forward<T>(value));
  }
  OneOf(const OneOf& other) {
    other.visit([&](const auto& value) { this->construct(value); });
  }
  OneOf(OneOf&& other) noexcept { take(other); }
  OneOf& operator=(OneOf other) noexcept {
    destroy();
    take(other);
    return *this;
  }
  ~OneOf() { destroy(); }

  template <class T>
  void emplace(T&& value) noexcept {
    destroy();
    construct(std::forward<T>(value));
  }

  std::size_t index() const { return index_; }

  template <class T>
  bool holds() const {
    static_assert(index_of<T> < Kinds::size, "It can never hold this type.");
    return index_ == index_of<T>;
  }
  template <class T>
  T* find() {
    return holds<T>() ? &one_of::object_at<T>(bytes_.data()) : nullptr;
  }
  template <class T>
  const T* find() const {
    return holds<T>() ? &one_of::object_at<T>(bytes_.data()) : nullptr;
  }

  template <class Visitor>
  decltype(auto) visit(Visitor visitor) {
    return one_of::dispatch(Kinds{}, index_, visitor, bytes_.data());
  }
  template <class Visitor>
  decltype(auto) visit(Visitor visitor) const {
    return one_of::dispatch(Kinds{}, index_, visitor, bytes_.data());
  }

 private:
  template <class T>
  void construct(T&& value) {
    using Plain = std::remove_cvref_t<T>;
    ::new (bytes_.data()) Plain(std::forward<T>(value));
    index_ = index_of<Plain>;
  }
  void take(OneOf& other) {
    other.visit([&](auto& value) { this->construct(std::move(value)); });
  }
  void destroy() {
    visit([]<class T>(T& value) { value.~T(); });
  }

  std::size_t index_ = 0;
  alignas(Room::alignment) std::array<std::byte, Room::size> bytes_;
};

template <class T>
concept AnyOneOf = is_a<std::remove_cvref_t<T>, OneOf>;

template <class Visitor, AnyOneOf One>
decltype(auto) visit(Visitor visitor, One&& one) {
  return one.visit(std::move(visitor));
}

template <class T, AnyOneOf One>
auto* get_if(One* one) {
  return one != nullptr ? one->template find<T>() : nullptr;
}

template <class T, AnyOneOf One>
auto& get(One&& one) {
  if (!one.template holds<T>()) throw std::bad_variant_access();
  return *one.template find<T>();
}

template <class T, class Kinds>
bool holds_alternative(const OneOf<Kinds>& one) {
  return one.template holds<T>();
}

template <class... Types>
TypeList<Types...> alternatives_of(const std::variant<Types...>&);
template <class Kinds>
typename OneOf<Kinds>::Alternatives alternatives_of(const OneOf<Kinds>&);

/// The `TypeList` of either kind of variant.
template <class Variant>
using AlternativesOf = decltype(alternatives_of(std::declval<Variant>()));

template <class T>
concept AnyVariant = is_a<T, std::variant> || is_a<T, OneOf>;

}  // namespace asterism
