#include "support/party.hpp"

namespace asterism {
namespace {

/// A fighter with the cards of Thorn Whip in a satchel, and gold in every purse.
struct Bazaar : Party {
  Bazaar() {
    set(&Settings::magic, Magic::both);
    run(dm, GiveLoot{bran, Cards{Major::hermit, Major::strength, five_of_wands}});
    for (const CharacterId& character : {maggie, oswin, bran}) run(dm, SetGold{character, 100});
  }

  const Standing& of(const CharacterId& character) const { return state.play.standings.at(character); }
  View goods(const SeatId& seat) const { return view_of(viewer(seat)); }

  CastId speak() {
    run(cy, BeginCast{.character = bran,
                      .focus = Major::hermit,
                      .fulcrum = Major::strength,
                      .cathexis = five_of_wands,
                      .source = Source::satchel});
    return state.play.casts.back().id;
  }

  TradeId offer(const Goods& give, const Goods& ask) {
    run(cy, OfferTrade{bran, maggie, give, ask});
    return state.play.trades.back().id;
  }

  SeatId cy = join("Cy");
  CharacterId bran = create(cy, {"Bran", "fighter"});
};

}  // namespace

TEST_CASE_FIXTURE(Bazaar, "artifacts are no part of any pile, and others see only how many") {
  const Pile before = deck().pile;
  run(dm, GiveLoot{bran, std::nullopt, 2});
  CHECK(deck().pile == before);
  CHECK(heard(ada) == Sentences{"Bran finds 2 enchanted cards."});
  CHECK(goods(ada).satchel_counts->at(bran) == 5);
  CHECK_FALSE(goods(ada).satchels->contains(bran));
  CHECK_FALSE(goods(ada).purses->contains(bran));
}

TEST_CASE_FIXTURE(
    Bazaar, "anyone can use artifacts, picks the target once the spell is known, and loses them for good") {
  const CastId cast = speak();
  run(dm, RevealCast{cast});
  CHECK(answer(cy, CompleteCast{cast}) == "bad_request: Pick a target for the spell.");
  run(cy, CompleteCast{.cast = cast, .target = "the door"});
  CHECK(heard(ada).front() == "Bran casts Thorn Whip at the door.");
  CHECK(of(bran).satchel.empty());
  CHECK(deck().discard.empty());
}

TEST_CASE_FIXTURE(Bazaar, "an artifact's spell has no redirect or cancel, and a void returns the cards") {
  const CastId cast = speak();
  run(dm, RevealCast{cast});
  CHECK(answer(cy, CancelCast{cast}) == "illegal_move: An artifact's spell cannot be redirected or stopped.");
  CHECK(answer(cy, RedirectCast{cast, "x"}).starts_with("illegal_move"));
  run(dm, VoidCast{cast});
  CHECK(of(bran).satchel.size() == 3);
}

TEST_CASE_FIXTURE(Bazaar, "artifacts have no innate arcana, and one asterism never mixes satchel and hand") {
  run(dm, GiveLoot{maggie, Cards{three_of_cups, Major::sun, five_of_wands}});
  BeginCast cast{maggie,        std::nullopt,  three_of_cups, Major::sun,
                 five_of_wands, Major::hermit, std::nullopt,  Source::satchel};
  CHECK(answer(ada, cast).starts_with("illegal_move: An artifact is only ever itself"));
  cast.focus = Major::magician;
  cast.focus_as.reset();
  CHECK(answer(ada, cast) == "illegal_move: The Magician is not in Maggie's satchel.");
}

TEST_CASE_FIXTURE(Bazaar, "each market rolls its own prices, and the DM can overrule any") {
  run(dm, OpenMarket{5});
  const Market first = *state.play.market;
  CHECK(first.stock.size() == 5);
  run(dm, CloseMarket{});
  run(dm, OpenMarket{});
  CHECK(state.play.market->prices != first.prices);
  run(dm, StockMarket{Major::moon, 2, 7});
  CHECK((*goods(ada).market)->stock == boost::container::flat_map<Card, int>{{Major::moon, 2}});
  CHECK((*goods(ada).market)->prices.at(Major::moon) == 7);
}

TEST_CASE_FIXTURE(Bazaar, "of two buyers of the last card, one gets it and the other keeps their gold") {
  run(dm, OpenMarket{});
  run(dm, StockMarket{Major::moon, 1, 60});
  run(ada, BuyCard{maggie, Major::moon});
  CHECK(answer(ben, BuyCard{oswin, Major::moon}) == "illegal_move: The Moon is sold out.");
  CHECK(of(maggie).gold == 40);
  CHECK(of(maggie).satchel == Cards{Major::moon});
  CHECK(of(oswin).gold == 100);
}

TEST_CASE_FIXTURE(Bazaar, "nobody pays more than they have, or a price that they did not see") {
  run(dm, OpenMarket{});
  run(dm, StockMarket{Major::moon, 1, 101});
  CHECK(answer(ada, BuyCard{maggie, Major::moon, 60}) ==
        "wrong_stage: The price of the Moon is now 101 gold.");
  CHECK(answer(ada, BuyCard{maggie, Major::moon}) == "illegal_move: Maggie does not have 101 gold.");
}

TEST_CASE_FIXTURE(Bazaar, "a card that is sold goes on the stall") {
  CHECK(answer(cy, SellCard{bran, Major::hermit}) == "wrong_stage: The market is closed.");
  run(dm, OpenMarket{});
  run(cy, SellCard{bran, Major::hermit});
  CHECK(of(bran).gold == 100 + state.play.market->price_of(Major::hermit));
  CHECK(state.play.market->stock == Pile({Major::hermit}));
}

TEST_CASE_FIXTURE(Bazaar,
                  "a trade happens only when the other side accepts, and its terms stay between them") {
  const TradeId trade = offer({{Major::hermit}}, {.gold = 30});
  CHECK(heard(ben).empty());
  CHECK(answer(cy, AcceptTrade{trade}) == "forbidden: Maggie is not your character.");
  CHECK(answer(ben, AcceptTrade{trade}) == "not_found: That offer no longer stands.");
  run(ada, AcceptTrade{trade});
  CHECK(heard(ben) == Sentences{"Bran and Maggie make a trade."});
  CHECK(of(maggie).satchel == Cards{Major::hermit});
  CHECK(of(bran).gold == 130);
  CHECK(of(maggie).gold == 70);
}

TEST_CASE_FIXTURE(Bazaar, "a card promised twice is given once") {
  const TradeId first = offer({{Major::hermit}}, {});
  const TradeId second = offer({{Major::hermit}}, {.gold = 5});
  run(ada, AcceptTrade{first});
  CHECK(answer(ada, AcceptTrade{second}) == "not_found: That offer no longer stands.");
  CHECK(of(maggie).gold == 100);
  CHECK(state.play.trades.empty());
}

TEST_CASE_FIXTURE(Bazaar,
                  "an offer is off once its card is sold, taken or laid, and an offer of gold stands") {
  offer({{Major::hermit}}, {});
  const TradeId of_gold = offer({.gold = 100}, {});
  SUBCASE("sold") {
    run(dm, OpenMarket{});
    run(cy, SellCard{bran, Major::hermit});
  }
  SUBCASE("taken") {
    run(dm, TakeFromSatchel{bran, {Major::hermit}});
  }
  SUBCASE("laid") {
    speak();
  }
  CHECK(heard(ada).back() == "Bran's offer to Maggie is off.");
  CHECK(heard(ben).size() == 1);
  run(dm, SetGold{bran, 0});
  REQUIRE(state.play.trades.size() == 1);
  CHECK(state.play.trades.front().id == of_gold);
}

}  // namespace asterism
