#include "tarot/chance.hpp"

namespace asterism {

Card Chance::pick(std::span<const Card> cards) {
  return cards[below(static_cast<std::uint32_t>(cards.size()))];
}

int Chance::roll(int sides) {
  return between(1, sides);
}

std::string Chance::token() {
  constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
  constexpr std::size_t length = 12;
  std::string id(length, ' ');
  for (char& letter : id) letter = alphabet[below(alphabet.size())];
  return id;
}

int Chance::between(int lowest, int highest) {
  return lowest + static_cast<int>(below(static_cast<std::uint32_t>(highest - lowest + 1)));
}

}  // namespace asterism
