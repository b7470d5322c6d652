// A vector of plain values that holds its first few in place, and so needs no allocation while it is short.
// The rules keep to the standard library, which has none.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <type_traits>
#include <utility>

namespace asterism {

template <class T, std::uint32_t InPlace>
class SmallVector {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  using value_type = T;

  SmallVector() = default;
  SmallVector(std::initializer_list<T> items) : SmallVector(items.begin(), items.end()) {}
  template <std::forward_iterator Iterator>
  SmallVector(Iterator first, Iterator last) {
    insert(end(), first, last);
  }

  SmallVector(const SmallVector& other) : size_(other.size_), in_place_(other.in_place_) {
    if (other.spilled_) spill(other.data(), size_);
  }
  SmallVector(SmallVector&& other) noexcept { swap(other); }
  SmallVector& operator=(SmallVector other) noexcept {
    swap(other);
    return *this;
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

  T* data() { return spilled_ ? spilled_.get() : in_place_.data(); }
  T* begin() { return data(); }
  T* end() { return data() + size_; }
  T& operator[](std::size_t index) { return data()[index]; }
  T& back() { return end()[-1]; }

  const T* data() const { return spilled_ ? spilled_.get() : in_place_.data(); }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size_; }
  const T& operator[](std::size_t index) const { return data()[index]; }
  const T& front() const { return *begin(); }
  const T& back() const { return end()[-1]; }

  void push_back(T item) { insert(end(), item); }
  void insert(const T* place, T item) { *make_room(place, 1) = item; }
  /// The items must come from elsewhere.
  template <std::forward_iterator Iterator>
  void insert(const T* place, Iterator first, Iterator last) {
    std::copy(first, last, make_room(place, static_cast<std::uint32_t>(std::distance(first, last))));
  }

  void erase(T* first, T* last) {
    size_ = static_cast<std::uint32_t>(std::copy(last, end(), first) - data());
  }
  void erase(T* place) { erase(place, place + 1); }
  void pop_back() { --size_; }
  void clear() { size_ = 0; }
  void reserve(std::uint32_t count) {
    if (count > capacity_) spill(data(), count);
  }

  bool operator==(const SmallVector& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  T* make_room(const T* place, std::uint32_t count) {
    const std::ptrdiff_t index = place - data();
    if (size_ + count > capacity_) reserve(std::max(size_ + count, 2 * size_));
    std::copy_backward(begin() + index, end(), end() + count);
    size_ += count;
    return begin() + index;
  }

  void spill(const T* items, std::uint32_t capacity) {
    auto room = std::make_unique_for_overwrite<T[]>(capacity);
    std::copy_n(items, size_, room.get());
    spilled_ = std::move(room);
    capacity_ = capacity;
  }

  void swap(SmallVector& other) {
    std::swap(spilled_, other.spilled_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
    other.in_place_ = std::exchange(in_place_, other.in_place_);
  }

  std::unique_ptr<T[]> spilled_;
  std::uint32_t size_ = 0;
  std::uint32_t capacity_ = InPlace;
  std::array<T, InPlace> in_place_{};
};

}  // namespace asterism
