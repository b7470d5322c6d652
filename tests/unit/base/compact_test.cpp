// The types that trade time for memory give back what they were given.
#include <doctest/doctest.h>

#include <map>
#include <random>
#include <vector>

#include "base/flat_map.hpp"
#include "base/narrow_numbers.hpp"
#include "base/packed.hpp"
#include "base/small_vector.hpp"

namespace asterism {
namespace {

struct Parcel {
  int count = 7;
  std::optional<std::string> label = "fragile";
  std::map<Id<Parcel>, std::vector<std::string>> contents;
  ASTERISM_STORED(count, label, contents)

  bool operator==(const Parcel&) const = default;
};

}  // namespace

TEST_CASE("a packed value comes out as it went in, whatever its sizes") {
  CHECK(Packed<Parcel>().unpacked() == Parcel{});
  for (const std::size_t size : {0, 1, 254, 255, 256, 1000}) {
    const Parcel parcel{-1, std::nullopt, {{{"a"}, {size, std::string(size, '\xff')}}, {{""}, {}}}};
    CHECK(Packed(parcel).unpacked() == parcel);
  }
}

TEST_CASE("editing a shared value leaves its copies alone") {
  Shared<Parcel> first;
  const Shared<Parcel> untouched = first;
  first.edit().count = 1;
  Shared<Parcel> second = first;
  second.edit().count = 2;
  CHECK(std::vector{untouched->count, first->count, second->count} == std::vector{7, 1, 2});
}

TEST_CASE("a small vector behaves as a vector does, in place and beyond") {
  std::mt19937 random(1);
  SmallVector<int, 4> small;
  std::vector<int> plain;
  for (int step = 0; step < 5000; ++step) {
    const auto at = static_cast<int>(random() % (plain.size() + 1));
    const std::vector<int> more(random() % 7, step);
    switch (random() % 6) {
      case 0:
        small.insert(small.begin() + at, more.begin(), more.end());
        plain.insert(plain.begin() + at, more.begin(), more.end());
        break;
      case 1:
        small.push_back(step);
        plain.push_back(step);
        break;
      case 2:
        small.erase(small.begin() + at / 2, small.begin() + at);
        plain.erase(plain.begin() + at / 2, plain.begin() + at);
        break;
      case 3: small = SmallVector(small); break;
      case 4: small = SmallVector(std::move(small)); break;
      default: small = {plain.begin(), plain.end()};
    }
    REQUIRE(std::vector(small.begin(), small.end()) == plain);
  }
}

TEST_CASE("a flat map behaves as a map does, up to its limit") {
  std::mt19937 random(1);
  FlatMap<int, int> flat;
  std::map<int, int> plain;
  for (int step = 0; step < 2000; ++step) {
    const auto key = static_cast<int>(random() % 12);
    REQUIRE(flat.contains(key) == plain.contains(key));
    if (random() % 3 == 0) {
      flat.erase(key);
      plain.erase(key);
    } else {
      flat[key] += step;
      plain[key] += step;
    }
    REQUIRE(std::vector(flat.begin(), flat.end()) ==
            std::vector<std::pair<int, int>>(plain.begin(), plain.end()));
  }
  CHECK_THROWS(flat.at(-1));
  for (int key = 0; key < 1000; ++key) flat[key] = key;
  CHECK_THROWS_WITH(flat[-1], "An object may have 1000 members at most.");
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
