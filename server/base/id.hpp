// Ids are held in place, so that one copies and compares as two machine words.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace asterism {

/// Up to 15 ASCII letters, digits and hyphens.
class Token {
 public:
  constexpr Token() = default;
  /// Any other text becomes a token that nothing is ever given, so looking for it finds nothing.
  template <std::convertible_to<std::string_view> Text>
  constexpr Token(const Text& text) {
    const std::string_view kept = can_be(text) ? std::string_view(text) : "no-such-id";
    std::copy(kept.begin(), kept.end(), letters_.begin());
    size_ = static_cast<std::uint8_t>(kept.size());
  }

  static constexpr bool can_be(std::string_view text) {
    return text.size() <= longest && std::all_of(text.begin(), text.end(), [](char letter) {
             return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                    (letter >= 'A' && letter <= 'Z') || letter == '-';
           });
  }

  constexpr operator std::string_view() const { return {letters_.data(), size_}; }

  constexpr bool operator==(const Token& other) const { return words() == other.words(); }
  /// An order for maps. It is not the alphabet's, so a token cannot be sought among sorted text.
  constexpr std::strong_ordering operator<=>(const Token& other) const { return words() <=> other.words(); }
  std::strong_ordering operator<=>(const std::string&) const = delete;

 private:
  static constexpr std::size_t longest = 15;

  struct Words {
    std::uint64_t first;
    std::uint64_t second;
    auto operator<=>(const Words&) const = default;
  };
  constexpr Words words() const { return std::bit_cast<Words>(*this); }

  std::array<char, longest> letters_{};
  std::uint8_t size_ = 0;
};

/// An opaque id. Ids of different things do not mix.
template <class Tag>
struct Id {
  Token value;
  auto operator<=>(const Id&) const = default;
};

}  // namespace asterism
