// Look-ups that the standard library makes wordy.
#pragma once

#include <algorithm>
#include <iterator>

namespace asterism {

template <class Range, class Value>
bool contains(const Range& range, const Value& value) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

/// The first item that matches, or null.
template <class Range, class Predicate>
auto* find_where(Range& range, Predicate matches) {
  const auto found = std::find_if(std::begin(range), std::end(range), matches);
  return found == std::end(range) ? nullptr : &*found;
}

template <class Range, class Key>
auto* find_by_id(Range& range, const Key& id) {
  return find_where(range, [&](const auto& item) { return item.id == id; });
}

/// What a map holds under a key, or null.
template <class Map, class Key>
auto* find_in(Map& map, const Key& key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : &found->second;
}

/// Replaces the item with the same id, or adds this one at the end.
template <class List, class Item>
void put_by_id(List& list, const Item& item) {
  if (auto* old = find_by_id(list, item.id)) {
    *old = item;
  } else {
    list.push_back(item);
  }
}

template <class List, class Key>
void erase_by_id(List& list, const Key& id) {
  const auto found = std::find_if(list.begin(), list.end(), [&](const auto& item) { return item.id == id; });
  if (found != list.end()) list.erase(found);
}

/// Removes one copy of a value, and says whether there was one.
template <class List, class Value>
bool erase_one(List& list, const Value& value) {
  const auto found = std::find(list.begin(), list.end(), value);
  if (found == list.end()) return false;
  list.erase(found);
  return true;
}

}  // namespace asterism
