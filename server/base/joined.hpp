// One record made of several, so that each game can own its members of a shape that is flat on disk and on
// the wire.
#pragma once

#include <algorithm>
#include <array>
#include <type_traits>

#include "base/reflect.hpp"
#include "base/type_list.hpp"

namespace asterism {

namespace reflect {

template <std::size_t... Counts>
constexpr auto concatenated(const std::array<std::string_view, Counts>&... lists) {
  std::array<std::string_view, (Counts + ... + 0)> names{};
  [[maybe_unused]] auto end = names.begin();
  ((end = std::copy(lists.begin(), lists.end(), end)), ...);
  return names;
}

template <class Whole, class Visitor, class... Members>
decltype(auto) visit_groups(TypeList<> /*groups*/, Whole& /*whole*/, Visitor& visitor, Members&... members) {
  return visitor(members...);
}

template <class Group, class... Rest, class Whole, class Visitor, class... Members>
decltype(auto) visit_groups(TypeList<Group, Rest...> /*groups*/, Whole& whole, Visitor& visitor,
                            Members&... members) {
  return whole.Group::visit_members([&](auto&... more) -> decltype(auto) {
    return visit_groups(TypeList<Rest...>{}, whole, visitor, members..., more...);
  });
}

struct ListTypes {
  template <class... Members>
  TypeList<Members...> operator()(Members&... /*members*/) const {
    return {};
  }
};

template <class Sought, class First, class... Rest>
auto& first_of_type(First& first, Rest&... rest) {
  if constexpr (std::same_as<std::remove_const_t<First>, Sought>) {
    return first;
  } else {
    return first_of_type<Sought>(rest...);
  }
}

}  // namespace reflect

/// To the reader, the writer, the schema and `Patch`, it is one record with all the members of its groups.
template <class... Groups>
struct Joined : Groups... {
  static constexpr Reach reach = std::min({Reach::shown, Groups::reach...});
  static constexpr auto member_names = reflect::concatenated(Groups::member_names...);

  template <class Visitor>
  decltype(auto) visit_members(Visitor&& visitor) {
    return reflect::visit_groups(TypeList<Groups...>{}, *this, visitor);
  }
  template <class Visitor>
  decltype(auto) visit_members(Visitor&& visitor) const {
    return reflect::visit_groups(TypeList<Groups...>{}, *this, visitor);
  }
};

template <class... Lists>
using JoinedFrom = typename Concat<Lists...>::template Into<Joined>;

template <Record T>
using MemberTypes = decltype(std::declval<T&>().visit_members(reflect::ListTypes{}));

template <class Member, class T>
auto& member_of_type(T& record) {
  return record.visit_members(
      [](auto&... members) -> auto& { return reflect::first_of_type<Member>(members...); });
}

}  // namespace asterism
