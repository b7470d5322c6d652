#include "cards/chance.hpp"

namespace asterism {

Card Chance::pick(std::span<const Card> cards) {
  return cards[below(static_cast<std::uint32_t>(cards.size()))];
}

int Chance::roll(int sides) {
  return between(1, sides);
}

Token Chance::token() {
  constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
  constexpr std::uint32_t six_letters = 1U << 30U;
  std::uint64_t number = below(six_letters);
  number = number * six_letters + below(six_letters);
  std::array<char, 12> letters{};
  for (char& letter : letters) {
    letter = alphabet[number % alphabet.size()];
    number /= alphabet.size();
  }
  return std::string_view(letters.data(), letters.size());
}

int Chance::between(int lowest, int highest) {
  return lowest + static_cast<int>(below(static_cast<std::uint32_t>(highest - lowest + 1)));
}

}  // namespace asterism
