#include "cards/test_card.hpp"

namespace asterism {

std::optional<TestCard> TestCard::from_word(std::string_view id) {
  constexpr std::string_view prefix = "x-";
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
  constexpr std::size_t longest = 60;
  if (!id.starts_with(prefix)) return named<Card>(id);
  const std::string_view rest = id.substr(prefix.size());
  if (rest.empty() || rest.size() > longest || rest.find_first_not_of(letters) != std::string_view::npos)
    return std::nullopt;
  TestCard made;
  made.new_id = id;
  return made;
}

}  // namespace asterism
