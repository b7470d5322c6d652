#pragma once

#include <type_traits>
#include <utility>
#include <vector>

#include "base/shared_list.hpp"
#include "campaign/command.hpp"
#include "json/shape.hpp"
#include "support/types.hpp"

namespace asterism {

/// Calls `act` on every `Sought` anywhere inside a reflected value, map keys and piles aside.
template <class Sought, class T, class Act>
void each(T& value, const Act& act) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::same_as<Plain, Sought>) {
    act(value);
  } else if constexpr (is_a<Plain, std::optional> || is_a<Plain, Nullable>) {
    if (value) each<Sought>(*value, act);
  } else if constexpr (is_a<Plain, SharedList> && std::is_const_v<T>) {
    for (const auto& item : value) each<Sought>(item, act);
  } else if constexpr (is_a<Plain, SharedList>) {
    for (auto item : std::exchange(value, {})) {
      each<Sought>(item, act);
      value.add(std::move(item));
    }
  } else if constexpr (AnyVariant<Plain>) {
    visit([&](auto& alternative) { each<Sought>(alternative, act); }, value);
  } else if constexpr (json::Map<Plain>) {
    for (auto& [key, item] : value) each<Sought>(item, act);
  } else if constexpr (is_a<Plain, std::vector> || std::same_as<Plain, Cards> ||
                       std::same_as<Plain, decltype(Audience::seats)>) {
    for (auto& item : value) each<Sought>(item, act);
  } else if constexpr (Record<Plain>) {
    value.visit_members([&](auto&... members) { (each<Sought>(members, act), ...); });
  }
}

template <class Sought, class T>
std::vector<Sought> all(const T& value) {
  std::vector<Sought> found;
  each<Sought>(value, [&](const Sought& one) { found.push_back(one); });
  return found;
}

inline std::string_view type_of(const Command& command) {
  return visit([](const auto& one) { return one.type; }, command);
}

}  // namespace asterism
