#include "cards/card.hpp"

#include <doctest/doctest.h>

#include <map>
#include <set>

#include "cards/pile.hpp"
#include "support/seeded_chance.hpp"

namespace asterism {

TEST_CASE("a deck has 22 majors and 14 ranks in each of four suits") {
  std::map<Suit, int> counts;
  for (const Card card : all_cards()) ++counts[card.suit()];
  CHECK(counts == std::map<Suit, int>{{Suit::swords, 14},
                                      {Suit::wands, 14},
                                      {Suit::cups, 14},
                                      {Suit::pentacles, 14},
                                      {Suit::majors, 22}});
}

TEST_CASE("card ids are lower case with hyphens and no article") {
  CHECK(named<Card>("high-priestess") == Card(Major::high_priestess));
  CHECK(named<Card>("wheel-of-fortune") == Card(Major::wheel_of_fortune));
  CHECK(named<Card>("ace-of-cups") == Card(rank::ace, Suit::cups));
  CHECK(named<Card>("king-of-pentacles") == Card(rank::king, Suit::pentacles));
  CHECK(std::set(all_names<Card>().begin(), all_names<Card>().end()).size() == 78);
}

TEST_CASE("a card takes an article in a sentence only where English does") {
  CHECK(text(Cards{Major::tower, Major::death, Major::wheel_of_fortune, Card(5, Suit::wands)}) ==
        "the Tower, Death, the Wheel of Fortune and the Five of Wands");
}

TEST_CASE("Waite swaps the numerals of Justice and Strength, and no others") {
  CHECK(Card(Major::justice).numeral(Numbering::marseille) == 8);
  CHECK(Card(Major::strength).numeral(Numbering::marseille) == 11);
  CHECK(Card(Major::justice).numeral(Numbering::waite) == 11);
  CHECK(Card(Major::strength).numeral(Numbering::waite) == 8);
  CHECK(Card(Major::world).numeral(Numbering::waite) == 21);
}

TEST_CASE("a pile keeps no trace of the order in which cards arrived") {
  Pile pile;
  pile.add(Major::sun);
  pile.add(Major::fool);
  CHECK(pile == Pile({Major::fool, Major::sun}));
}

TEST_CASE("drawing two decks dry gives each face twice") {
  SeededChance chance;
  Pile pile = Pile::of_decks(2);
  std::map<Card, int> drawn;
  while (!pile.empty()) ++drawn[pile.draw(chance)];
  for (const Card card : all_cards()) CHECK(drawn[card] == 2);
}

}  // namespace asterism
