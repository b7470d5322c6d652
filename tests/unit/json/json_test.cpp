#include <doctest/doctest.h>

#include <boost/container/flat_map.hpp>
#include <map>
#include <vector>

#include "json/read.hpp"
#include "json/write.hpp"
#include "support/refused.hpp"

namespace asterism {
namespace {

ASTERISM_ENUM(Mood, calm, auto_)

struct Wave {
  static constexpr std::string_view type = "wave";
  ASTERISM_SHOWN()
};

struct Shout {
  static constexpr std::string_view type = "shout";
  std::string words;
  ASTERISM_SHOWN(words)
};

struct Sample {
  int count = 7;
  std::optional<Mood> class_;
  Nullable<Id<Sample>> other;
  std::map<Mood, std::vector<VariantOf<TypeList<Wave>, TypeList<Shout>>>> acts;
  ASTERISM_SHOWN(count, class_, other, acts)
};

std::string answer_to_reading(std::string_view source) {
  return answer_to([&] { json::parse<Sample>(source); });
}

}  // namespace

TEST_CASE("what is read is written back the same") {
  const std::string source =
      R"({"count":-3,"class":"auto","other":null,"acts":{"calm":[{"type":"wave"},{"type":"shout","words":"{[\"\\\n\u0001é"}]}})";
  CHECK(json::shown(json::parse<Sample>(source)) == source);
}

TEST_CASE("no message may fill a flat map") {
  using Flat = boost::container::flat_map<std::string, int>;
  Flat full;
  for (int key = 0; key < 1000; ++key) full[std::to_string(key)] = key;
  CHECK(json::parse<Flat>(json::shown(full)) == full);
  full["more"] = 0;
  CHECK_THROWS_WITH(json::parse<Flat>(json::shown(full)), "An object may have 1000 members at most.");
}

TEST_CASE("every letter survives, wherever it stands in text of any length") {
  for (const std::size_t length : {1, 7, 8, 9, 15, 16, 17, 32, 33, 5000}) {
    for (const std::size_t at : {std::size_t{0}, length / 2, length - 1}) {
      for (int letter = 0; letter < 128; ++letter) {
        std::string words(length, 'a');
        words[at] = static_cast<char>(letter);
        REQUIRE(json::parse<std::string>(json::shown(words)) == words);
      }
    }
  }
}

TEST_CASE("whatever is being written when the output has to grow comes out whole") {
  constexpr std::int64_t longest_number = std::numeric_limits<std::int64_t>::min();
  for (std::size_t length = 3'900; length < 4'200; ++length) {
    const std::string words(length, 'a');
    json::Output out;
    out.add_text(words);
    out.add_name(json::Name("name"));
    out.add_integer(longest_number);
    out.add_token("a-token");
    out.add_text("a \"quote\"");
    out.add("true");
    REQUIRE(out.written() ==
            text("\"", words, R"(","name":)", longest_number, R"("a-token""a \"quote\""true)"));
  }
}

TEST_CASE("numbers are read exactly, wherever they stand") {
  const std::vector<double> numbers{0.3, -1.1, 1e20, -7, 0, 123456789.12345678, 5e-324};
  CHECK(json::parse<std::vector<double>>(json::shown(numbers)) == numbers);
  for (const double number : numbers) CHECK(json::parse<double>(json::shown(number)) == number);
}

TEST_CASE("a byte order mark is skipped, the last of two members counts, and nothing may follow") {
  CHECK(json::parse<Sample>("\xEF\xBB\xBF{\"count\":1,\"c\\u006Funt\":2} \r\n", json::Missing::defaulted)
            .count == 2);
  for (const char* source : {"", "{} {}", "{}x", "[1,]", "01", "1e400", R"("\ud800")", R"("\udc00")"})
    CHECK(answer_to_reading(source) == "bad_request: That is not valid JSON.");
}

TEST_CASE("an empty optional is left out and an empty nullable is null") {
  CHECK(json::shown(Sample{}) == R"({"count":7,"other":null,"acts":{}})");
}

TEST_CASE("a refusal names the field and the cause") {
  CHECK(answer_to_reading("{") == "bad_request: That is not valid JSON.");
  CHECK(answer_to_reading("\"\xff\"") == "bad_request: That is not valid JSON.");
  CHECK(answer_to_reading("[]") == "bad_request: The message must be an object.");
  CHECK(answer_to_reading("{}") == "bad_request: “count” is missing.");
  CHECK(answer_to_reading(R"({"cuont":1})") == "bad_request: “cuont” is not a known field.");
  CHECK(answer_to_reading(R"({"count":1.5})") == "bad_request: “count” must be a whole number.");
  CHECK(answer_to_reading(R"({"count":4294967297})") == "bad_request: “count” is out of range.");
  CHECK(answer_to_reading(R"({"count":18446744073709551615})") == "bad_request: “count” is out of range.");
  CHECK(answer_to_reading(R"({"count":1,"class":"x"})") ==
        "bad_request: “class” must be calm or auto, not “x”.");
  CHECK(answer_to_reading(R"({"count":1,"other":null,"acts":{"calm":[{"type":"shout"}]}})") ==
        "bad_request: “acts.calm.words” is missing.");
}

TEST_CASE("nesting is capped at sixteen levels, and brackets in text do not count") {
  const auto nested = [](int depth) {
    return std::string(depth, '[') + R"("\"[[")" + std::string(depth, ']');
  };
  CHECK(answer_to([&] { json::Document{nested(16)}; }) == "accepted");
  CHECK(answer_to([&] { json::Document{nested(17)}; }) == "bad_request: JSON can nest 16 levels at most.");
}

TEST_CASE("a document is refused before it outgrows memory, and sooner if it is all objects") {
  const auto answer_to_list = [](std::string_view item, int count) {
    std::string list = "[0";
    while (count-- > 0) list += item;
    return answer_to([&] { json::Document{list + "]"}; });
  };
  CHECK(answer_to_list(",0", 320'000) == "accepted");
  CHECK(answer_to_list(",{}", 320'000) ==
        "too_large: JSON may hold at most 2500000 values, where an object counts as 8.");
}

TEST_CASE("stored data may leave a member at its default") {
  CHECK(json::parse<Sample>("{}", json::Missing::defaulted).count == 7);
}

TEST_CASE("text that cannot be an id names nothing in a message, and is refused in stored data") {
  CHECK(json::shown(json::parse<Id<Sample>>(R"("Fifteen-1etters")")) == R"("Fifteen-1etters")");
  for (const char* source : {R"("Fifteen-1etters2")", R"("a\"b")", R"("a\u0000")", R"("é")"}) {
    CHECK(json::shown(json::parse<Id<Sample>>(source)) == R"("no-such-id")");
    CHECK(answer_to([&] { json::parse<Id<Sample>>(source, json::Missing::defaulted); }) ==
          "bad_request: The message is not an id.");
  }
}

TEST_CASE("a patch changes only the members that it gives") {
  const auto patch = json::parse<Patch<Sample>>(R"({"class":null,"other":"x"})");
  CHECK(json::shown(patch) == R"({"class":null,"other":"x"})");
  CHECK(patch.gives(&Sample::other));
  CHECK_FALSE(patch.gives(&Sample::count));
  CHECK(json::shown(patch.applied_to({.count = 2, .class_ = Mood::calm})) ==
        R"({"count":2,"other":"x","acts":{}})");
}

}  // namespace asterism
