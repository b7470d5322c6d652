#include "cards/card.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace asterism {
namespace {

constexpr std::array<std::string_view, major_count> major_titles{
    "The Fool",         "The Magician", "The High Priestess", "The Empress", "The Emperor",
    "The Hierophant",   "The Lovers",   "The Chariot",        "Justice",     "The Hermit",
    "Wheel of Fortune", "Strength",     "The Hanged Man",     "Death",       "Temperance",
    "The Devil",        "The Tower",    "The Star",           "The Moon",    "The Sun",
    "Judgement",        "The World"};

constexpr std::array<std::string_view, rank::king> rank_titles{"Ace",  "Two",    "Three", "Four", "Five",
                                                               "Six",  "Seven",  "Eight", "Nine", "Ten",
                                                               "Page", "Knight", "Queen", "King"};

constexpr std::string_view article = "The ";

std::string bare_title(Card card) {
  const std::string title = title_of(card);
  return title.starts_with(article) ? title.substr(article.size()) : title;
}

bool takes_article(Card card) {
  return card.is_minor() || card == Major::wheel_of_fortune ||
         major_titles[card.index()].starts_with(article);
}

}  // namespace

const std::array<Card, deck_size>& all_cards() {
  static constexpr auto cards = [] {
    std::array<Card, deck_size> all{};
    for (std::size_t index = 0; index < deck_size; ++index) all[index] = Card(index);
    return all;
  }();
  return cards;
}

const std::array<std::string_view, deck_size>& names_of(std::type_identity<Card>) {
  static std::array<std::string, deck_size> ids;
  static const auto views = [] {
    std::array<std::string_view, deck_size> all;
    for (const Card card : all_cards()) {
      std::string& id = ids[card.index()] = lower_case(bare_title(card));
      std::replace(id.begin(), id.end(), ' ', '-');
      all[card.index()] = id;
    }
    return all;
  }();
  return views;
}

std::string title_of(Card card) {
  if (card.is_major()) return std::string(major_titles[card.index()]);
  return text(rank_titles[card.rank() - 1], " of ", capitalised(std::string(name_of(card.suit()))));
}

void append_to(std::string& out, Card card) {
  static const auto phrases = [] {
    std::array<std::string, deck_size> all;
    for (const Card each : all_cards())
      all[each.index()] = text(takes_article(each) ? "the " : "", bare_title(each));
    return all;
  }();
  out += phrases[card.index()];
}

void append_to(std::string& out, const Cards& cards) {
  std::vector<std::string> said;
  said.reserve(cards.size());
  for (const Card card : cards) said.push_back(text(card));
  out += listed(said);
}

}  // namespace asterism
