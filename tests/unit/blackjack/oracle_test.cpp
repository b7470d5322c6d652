#include "testing.hpp"

namespace asterism {

TEST_CASE("the 78 cards make six bands of 13") {
  std::map<int, int> sizes;
  for (const Card card : all_cards()) ++sizes[band_of(card)];
  CHECK(sizes == std::map<int, int>{{1, 13}, {2, 13}, {3, 13}, {4, 13}, {5, 13}, {6, 13}});
  CHECK(band_of({rank::queen, Suit::swords}) == 1);
  CHECK(band_of({rank::ace, Suit::wands}) == 2);
  CHECK(band_of(nine_of_cups) == 3);
  CHECK(band_of({2, Suit::pentacles}) == 4);
  CHECK(band_of(Major::hanged_man) == 5);
  CHECK(band_of(Major::death) == 6);
  CHECK(band_of({rank::king, Suit::swords}) == 6);
}

TEST_RULE("an X-in-6 succeeds on a band of X or less, from a whole standard deck") {
  run(dm, DefineDeck{.remove = Cards{nine_of_cups}});
  turn({nine_of_cups}, ada, DrawOracle{3, "to find the door"});
  CHECK(heard(ben) ==
        Sentences{"Ada tries a 3-in-6 chance (to find the door) and draws the Nine of Cups (3): a success."});
  turn({nine_of_cups}, ada, DrawOracle{2});
  CHECK(news<OracleDrawn>(ben)->success == false);
  CHECK(out().empty());
  CHECK(answer(ada, DrawOracle{0}).starts_with("bad_request"));
  CHECK(answer(ada, DrawOracle{7}).starts_with("bad_request"));
}

TEST_RULE("the oracle gives only a card's meaning and theme, and only the DM asks it in secret") {
  set(&Settings::themes, std::map<Suit, std::string>{{Suit::cups, "the tide"}});
  turn({nine_of_cups}, dm, DrawOracle{.secret = true});
  const OracleDrawn drawn = news<OracleDrawn>(dm).value();
  CHECK(drawn.theme == "the tide");
  CHECK_FALSE(drawn.meaning.empty());
  CHECK_FALSE(drawn.success.has_value());
  CHECK(heard(ada).empty());
  CHECK(answer(ada, DrawOracle{.secret = true}).starts_with("forbidden"));
}

}  // namespace asterism
