#include "cards/meanings.hpp"

#include <doctest/doctest.h>

#include <set>

namespace asterism {

TEST_CASE("every card has keywords and a sentence of its own") {
  std::set<std::string_view> keywords;
  std::set<std::string_view> sentences;
  for (const Card card : all_cards()) {
    keywords.insert(meaning_of(card).keywords);
    sentences.insert(meaning_of(card).sentence);
    CHECK(meaning_of(card).sentence.ends_with('.'));
  }
  CHECK(keywords.size() == deck_size);
  CHECK(sentences.size() == deck_size);
}

TEST_CASE("the meanings line up with the cards in every suit") {
  CHECK(meaning_of(Major::justice).keywords.starts_with("truth"));
  CHECK(meaning_of(Major::world).keywords.starts_with("completion"));
  CHECK(meaning_of(Card(3, Suit::swords)).keywords.starts_with("heartbreak"));
  CHECK(meaning_of(Card(10, Suit::wands)).keywords.starts_with("burden"));
  CHECK(meaning_of(Card(2, Suit::cups)).keywords.starts_with("partnership"));
  CHECK(meaning_of(Card(rank::king, Suit::pentacles)).keywords.starts_with("prosperity"));
}

}  // namespace asterism
