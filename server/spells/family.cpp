#include "spells/family.hpp"

#include "base/refusal.hpp"

namespace asterism {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::size_t bits_in_digit = 4;

}  // namespace

std::vector<Asterism> AsterismSet::asterisms() const {
  std::vector<Asterism> found;
  for (std::size_t index = 0; index < asterism_count; ++index) {
    if (bits_[index]) found.push_back(Asterism::at(index));
  }
  return found;
}

AsterismSet::StoredAsterismSet AsterismSet::stored_form() const {
  StoredAsterismSet form;
  for (std::size_t first = 0; first < asterism_count; first += bits_in_digit) {
    std::size_t digit = 0;
    for (std::size_t bit = 0; bit < bits_in_digit; ++bit) digit |= (bits_[first + bit] ? 1U : 0U) << bit;
    form.bits += hex_digits[digit];
  }
  form.bits.erase(form.bits.find_last_not_of('0') + 1);
  return form;
}

AsterismSet AsterismSet::from_stored_form(const StoredAsterismSet& form) {
  require(form.bits.size() * bits_in_digit <= asterism_count &&
              form.bits.find_first_not_of(hex_digits) == std::string::npos,
          Code::damaged, "A stored set of asterisms is unreadable.");
  AsterismSet set;
  for (std::size_t place = 0; place < form.bits.size(); ++place) {
    const std::size_t digit = hex_digits.find(form.bits[place]);
    for (std::size_t bit = 0; bit < bits_in_digit; ++bit) {
      set.bits_[place * bits_in_digit + bit] = (digit >> bit & 1U) != 0;
    }
  }
  return set;
}

}  // namespace asterism
