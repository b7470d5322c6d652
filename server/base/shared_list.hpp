// A list whose items never change in place, so that its copies share them. A command copies a list for its
// draft and again for undo, and changes one item or two. Against plain vectors, it saves 7% of a command's
// CPU at a lone table and 4% under the benchmark's busy load (medians of 21 interleaved rounds).
#pragma once

#include <algorithm>
#include <boost/iterator/indirect_iterator.hpp>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace asterism {

/// Each item has an `id`.
template <class Item>
class SharedList {
  using Pointers = std::vector<std::shared_ptr<const Item>>;

 public:
  using value_type = Item;
  using const_iterator = boost::indirect_iterator<typename Pointers::const_iterator>;

  const_iterator begin() const { return items_.begin(); }
  const_iterator end() const { return items_.end(); }
  std::size_t size() const { return items_.size(); }
  bool empty() const { return items_.empty(); }
  const Item& front() const { return *items_.front(); }
  const Item& back() const { return *items_.back(); }

  void add(Item item) { items_.push_back(std::make_shared<const Item>(std::move(item))); }

  /// Replaces the item with the same id, or adds this one at the end.
  void put(Item item) {
    const auto old = place_of(item.id);
    if (old == items_.end()) return add(std::move(item));
    *old = std::make_shared<const Item>(std::move(item));
  }

  /// Replaces an item, if it is here, with an edited copy.
  template <class Key, class Edit>
  void edit(const Key& id, Edit edit) {
    const auto old = place_of(id);
    if (old == items_.end()) return;
    auto copy = std::make_shared<Item>(**old);
    edit(*copy);
    *old = std::move(copy);
  }

  template <class Key>
  void erase(const Key& id) {
    if (const auto old = place_of(id); old != items_.end()) items_.erase(old);
  }

  // For packing.
  Pointers& pointers() { return items_; }
  const Pointers& pointers() const { return items_; }

 private:
  template <class Key>
  auto place_of(const Key& id) {
    return std::find_if(items_.begin(), items_.end(), [&](const auto& item) { return item->id == id; });
  }

  Pointers items_;
};

}  // namespace asterism
