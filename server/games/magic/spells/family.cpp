#include "games/magic/spells/family.hpp"

#include <iterator>

#include "base/refusal.hpp"

namespace asterism {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::size_t bits_in_digit = 4;

}  // namespace

void AsterismSet::insert(Asterism asterism) {
  const auto place = std::lower_bound(indices_.begin(), indices_.end(), asterism.index());
  if (place == indices_.end() || *place != asterism.index()) indices_.insert(place, asterism.index());
}

void AsterismSet::erase(Asterism asterism) {
  const auto [first, last] = std::equal_range(indices_.begin(), indices_.end(), asterism.index());
  indices_.erase(first, last);
}

std::vector<Asterism> AsterismSet::asterisms() const {
  std::vector<Asterism> found;
  std::transform(indices_.begin(), indices_.end(), std::back_inserter(found), Asterism::at);
  return found;
}

AsterismSet AsterismSet::complement() const {
  AsterismSet others;
  for (std::size_t index = 0; index < asterism_count; ++index) {
    if (!contains(Asterism::at(index))) others.indices_.push_back(index);
  }
  return others;
}

AsterismSet& AsterismSet::operator|=(const AsterismSet& other) {
  std::vector<std::uint16_t> both;
  std::set_union(indices_.begin(), indices_.end(), other.indices_.begin(), other.indices_.end(),
                 std::back_inserter(both));
  indices_ = std::move(both);
  return *this;
}

AsterismSet::StoredAsterismSet AsterismSet::stored_form() const {
  std::string digits(indices_.empty() ? 0 : indices_.back() / bits_in_digit + 1, 0);
  for (const std::uint16_t index : indices_) {
    char& digit = digits[index / bits_in_digit];
    digit = static_cast<char>(digit | 1 << index % bits_in_digit);
  }
  for (char& digit : digits) digit = hex_digits[digit];
  return {digits};
}

AsterismSet AsterismSet::from_stored_form(const StoredAsterismSet& form) {
  constexpr std::string_view unreadable = "A stored set of asterisms is unreadable.";
  require(form.bits.size() * bits_in_digit <= asterism_count, Code::damaged, unreadable);
  AsterismSet set;
  for (std::size_t place = 0; place < form.bits.size(); ++place) {
    if (form.bits[place] == '0') continue;
    const std::size_t digit = hex_digits.find(form.bits[place]);
    require(digit != std::string_view::npos, Code::damaged, unreadable);
    for (std::size_t bit = 0; bit < bits_in_digit; ++bit) {
      if ((digit >> bit & 1U) != 0) set.indices_.push_back(place * bits_in_digit + bit);
    }
  }
  return set;
}

}  // namespace asterism
