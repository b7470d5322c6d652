// Which parts of the state an entry changed, or a view read. A view is built again only where the two meet.
#pragma once

#include <cstddef>
#include <cstdint>

namespace asterism {

/// A part's outline is what is in it, such as which hands there are; its contents are all the rest.
enum class Depth : std::uint8_t { contents, outline };

/// An event's `apply_to` may return this, to spare the views that read only the outline.
enum class Outline : std::uint8_t { kept, changed };

class PartSet {
 public:
  static constexpr std::size_t most_parts = 32;

  constexpr PartSet() = default;
  constexpr PartSet(std::size_t part, Depth depth)
      : bits_(std::uint64_t{1} << (2 * part + static_cast<std::size_t>(depth))) {}

  static constexpr PartSet all() {
    PartSet set;
    set.bits_ = ~std::uint64_t{0};
    return set;
  }

  constexpr PartSet& operator|=(PartSet more) {
    bits_ |= more.bits_;
    return *this;
  }
  constexpr bool meets(PartSet other) const { return (bits_ & other.bits_) != 0; }

 private:
  std::uint64_t bits_ = 0;
};

}  // namespace asterism
