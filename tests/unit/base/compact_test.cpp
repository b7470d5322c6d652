// The types that trade time for memory give back what they were given.
#include <doctest/doctest.h>

#include <map>
#include <random>
#include <vector>

#include "base/narrow_numbers.hpp"
#include "base/packed.hpp"

namespace asterism {
namespace {

struct Parcel {
  int count = 7;
  std::optional<std::string> label = "fragile";
  std::map<Id<Parcel>, std::vector<std::string>> contents;
  ASTERISM_STORED(count, label, contents)

  bool operator==(const Parcel&) const = default;
};

struct Coin {
  int id = 0;
  int worth = 0;

  bool operator==(const Coin&) const = default;
};

}  // namespace

TEST_CASE("a packed value comes out as it went in, whatever its sizes") {
  CHECK(Packed<Parcel>().unpacked() == Parcel{});
  for (const std::size_t size : {0, 1, 254, 255, 256, 1000}) {
    const Parcel parcel{-1, std::nullopt, {{{"a"}, {size, std::string(size, '\xff')}}, {{""}, {}}}};
    CHECK(Packed(parcel).unpacked() == parcel);
  }
}

TEST_CASE("a change to a shared list reaches neither its copies nor what was packed of it") {
  SharedList<Coin> purse;
  for (const int id : {1, 2, 3}) purse.put({id, 10});
  const SharedList<Coin> copy = purse;
  const Packed packed(purse);
  purse.put({1, 11});
  purse.edit(2, [](Coin& coin) { coin.worth = 12; });
  purse.erase(3);
  purse.put({4, 14});

  using Coins = std::vector<Coin>;
  const auto coins_in = [](const SharedList<Coin>& list) { return Coins(list.begin(), list.end()); };
  CHECK(coins_in(purse) == Coins{{1, 11}, {2, 12}, {4, 14}});
  CHECK(coins_in(copy) == Coins{{1, 10}, {2, 10}, {3, 10}});
  CHECK(coins_in(packed.unpacked()) == coins_in(copy));
}

TEST_CASE("narrow numbers keep their values as they widen") {
  std::mt19937 random(1);
  std::vector<std::uint16_t> plain(67);
  NarrowNumbers narrow(plain.size());
  for (unsigned width = 0; width <= 16; ++width) {
    for (int change = 0; change < 100; ++change) {
      const std::size_t index = random() % plain.size();
      plain[index] = random() % (1U << width);
      narrow.set(index, plain[index]);
      for (std::size_t each = 0; each < plain.size(); ++each) REQUIRE(narrow.at(each) == plain[each]);
    }
  }
  CHECK_THROWS(narrow.at(plain.size()));
}

}  // namespace asterism
