// A small map in one sorted block of memory, like C++23's std::flat_map. Unlike in a std::map, adding or
// erasing a key moves the other values. It is slow when large, so no message may fill one.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "base/refusal.hpp"

namespace asterism {

template <class Key, class Value>
class FlatMap {
 public:
  using key_type = Key;
  using mapped_type = Value;
  using value_type = std::pair<Key, Value>;

  FlatMap() = default;
  FlatMap(std::initializer_list<value_type> items) {
    for (const auto& [key, value] : items) (*this)[key] = value;
  }

  std::size_t size() const { return items_.size(); }
  bool empty() const { return items_.empty(); }
  auto begin() { return items_.begin(); }
  auto end() { return items_.end(); }
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

  auto find(const Key& key) { return begin() + index_of(key); }
  auto find(const Key& key) const { return begin() + index_of(key); }
  bool contains(const Key& key) const { return find(key) != end(); }
  Value& at(const Key& key) { return items_.at(index_of(key)).second; }
  const Value& at(const Key& key) const { return items_.at(index_of(key)).second; }

  Value& operator[](const Key& key) {
    if (const auto found = find(key); found != end()) return found->second;
    require(size() < limits::keys_in_map, Code::bad_request, "An object may have ", limits::keys_in_map,
            " members at most.");
    const auto place = std::find_if(begin(), end(), [&](const value_type& item) { return key < item.first; });
    return items_.emplace(place, key, Value{})->second;
  }

  void erase(const Key& key) {
    if (const auto found = find(key); found != end()) items_.erase(found);
  }
  void clear() { items_.clear(); }
  void reserve(std::size_t count) { items_.reserve(count); }

  bool operator==(const FlatMap&) const = default;

 private:
  /// Or the size. Among a handful of keys, looking at each beats halving.
  std::ptrdiff_t index_of(const Key& key) const {
    auto item = begin();
    while (item != end() && item->first != key) ++item;
    return item - begin();
  }

  std::vector<value_type> items_;
};

}  // namespace asterism
