#include "base/narrow_numbers.hpp"

#include <bit>
#include <stdexcept>
#include <utility>

namespace asterism {
namespace {

/// Wherever in a byte it starts, a number lies within so many.
constexpr std::size_t window_bytes = 3;

}  // namespace

NarrowNumbers::NarrowNumbers(std::size_t count, unsigned width)
    : count_(count), width_(width), bytes_(count * width / 8 + window_bytes) {}

std::uint16_t NarrowNumbers::at(std::size_t index) const {
  const std::size_t bit = first_bit_of(index);
  return window_at(bit / 8) >> bit % 8 & mask();
}

void NarrowNumbers::set(std::size_t index, std::uint16_t number) {
  if (number > mask()) {
    NarrowNumbers wider(count_, std::bit_width(number));
    for (std::size_t each = 0; each < count_; ++each) {
      if (const std::uint16_t old = at(each); old != 0) wider.set(each, old);
    }
    *this = std::move(wider);
  }
  const std::size_t bit = first_bit_of(index);
  const std::uint32_t window = (window_at(bit / 8) & ~(mask() << bit % 8)) | std::uint32_t{number} << bit % 8;
  for (std::size_t byte = 0; byte < window_bytes; ++byte) bytes_[bit / 8 + byte] = window >> 8 * byte;
}

std::size_t NarrowNumbers::first_bit_of(std::size_t index) const {
  if (index >= count_) throw std::out_of_range("there is no such number");
  return index * width_;
}

std::uint32_t NarrowNumbers::window_at(std::size_t byte) const {
  return bytes_[byte] | bytes_[byte + 1] << 8U | bytes_[byte + 2] << 16U;
}

}  // namespace asterism
